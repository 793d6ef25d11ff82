#pragma once

#include "club/tournaments/round.hpp"

namespace tabuleiro::club {

/// The rounds that it takes for each of `entrants` to meet every other once.
int rounds_in_cycle(int entrants);

/// Round `round`, from 0, of an all-play-all. In one cycle nobody starts more than one game over
/// those they do not start, and every second cycle repeats the one before with the seats swapped.
Round pair_round_robin(int entrants, int round);

struct SwissRound {
  Round pairings;
  /// To be given to the next call. Empty where no pairing can lead to a dead end.
  SpareRounds spare_rounds;
};

/// The round that follows `played`, among the entrants who are `present`, in ascending order.
/// `rounds_left` counts this one. From the most binding rule to the least:
///
///   1. No two meet again, or as few as can be.
///   2. Nobody has a second bye.
///   3. The rounds that are left can keep those two rules.
///   4. Nobody takes one seat three times running, or three times more than the other.
///   5. The bye goes to the lowest ranked. From the top down, each then meets the nearest on
///      points, then one who is due the other seat, then the one half a score group below.
///
/// While the same entrants stay, and play no more rounds than a round robin, the first three always
/// hold: at worst a spare round is played.
SwissRound pair_swiss(const std::vector<EntrantNumber>& present, const std::vector<Round>& played,
                      int rounds_left = 1, const SpareRounds& spare_rounds = {});

}  // namespace tabuleiro::club
