#pragma once

#include "club/tournaments/round.hpp"

namespace tabuleiro::club {

/// The rounds that it takes for each of `entrants` to meet every other once.
int rounds_in_cycle(int entrants);

/// Round `round`, from 0, of an all-play-all. In one cycle nobody starts more than one game over
/// those they do not start, and every second cycle repeats the one before with the seats swapped.
Round pair_round_robin(int entrants, int round);

}  // namespace tabuleiro::club
