#pragma once

#include "club/tournament/round.hpp"

namespace tabuleiro {

/// The round that follows `played`, among the entrants who are `present`, in ascending order.
/// From the most binding rule to the least:
///
///   1. No two meet again, or as few as can be.
///   2. Nobody has a second bye.
///   3. Nobody takes one seat three times running, or three times more than the other.
///   4. The bye goes to the lowest ranked. From the top down, each then meets the nearest on
///   points,
///      then one who is due the other seat, then the one half a score group below.
Round pair_swiss(const std::vector<EntrantNumber>& present, const std::vector<Round>& played);

}  // namespace tabuleiro
