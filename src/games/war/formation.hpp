#pragma once

#include <vector>

#include "game/chance.hpp"
#include "games/war/plan.hpp"

namespace tabuleiro::war {

/// Every way to fill from 1 to `hand_size` slots.
const std::vector<Muster>& all_musters();

/// `count` pieces, each of any kind.
Muster random_muster(int count, Chance& chance);

/// Any cell of the zone.
Cell random_cell(Seat side, Chance& chance);

/// `muster` on any cells of the zone.
Army scatter(const Muster& muster, Seat side, Chance& chance);

/// `muster` as a sensible player might place it: close together around some row, with melee pieces
/// in the front column and ranged pieces in the two behind.
Army line_up(const Muster& muster, Seat side, const FigureTable& figures, Chance& chance);

/// Moves some piece to some cell of the zone, swapping it with the piece there, if any.
void move_one_piece(Army& army, Seat side, Chance& chance);

}  // namespace tabuleiro::war
