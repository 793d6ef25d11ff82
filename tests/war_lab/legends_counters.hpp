#pragma once

#include <span>

#include "war_lab/arena.hpp"

// Searches among the armies of Legends, which are too many to list. All armies here are Blue's.

namespace tabuleiro::war {

/// `army` on the other side of the board.
Army mirrored(Army army);
/// `result` as it reads once the armies have changed sides.
BattleResult mirrored(BattleResult result);

/// The army, for at most `gold`, that did best in a climb of `tries` changes against `rivals`.
Army climb_against(std::span<const Army> rivals, int gold, int tries, Chance& chance);

/// The best army found, for no more than the price of `army` or the starting gold, that beats it
/// as it stands. Its score is against fresh random formations of `army`, or 0 if none was found.
/// The search stops once it has a counter.
Counter counter_to(const Army& army, Chance& chance);

}  // namespace tabuleiro::war
