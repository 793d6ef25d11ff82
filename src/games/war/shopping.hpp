#pragma once

#include <vector>

#include "game/chance.hpp"
#include "games/war/plan.hpp"

// How bots shop in Legends, which has too many hands to list them all.

namespace tabuleiro::war {

/// Merges some pair of the hand, if it has one.
bool merge_any(Plan& plan, Chance& chance);

/// Buys `kind` if it can, merging some pair first if the hand is full.
bool buy_making_room(Plan& plan, Kind kind, Chance& chance);

/// Spends what it can on one or two favourite offers, merging whenever it needs the room and
/// often when it does not.
void shop_around(Plan& plan, Chance& chance);

/// Up to `tries` different ways to go on from `start`, some of which sell. None leaves an empty
/// hand.
std::vector<Plan> sample_purchases(const Plan& start, int tries, Chance& chance);

/// Whether the player may reroll and then still afford some piece.
bool can_afford_reroll(const Plan& plan);

}  // namespace tabuleiro::war
