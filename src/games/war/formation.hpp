#pragma once

#include <vector>

#include "game/chance.hpp"
#include "games/war/plan.hpp"

namespace tabuleiro::war {

/// Every way to fill from 1 to `hand_size` slots with the classic kinds.
const std::vector<Muster>& all_musters();

/// `count` pieces of any kinds that `figures` has, on no cells yet. In Legends some have a star.
Army random_pieces(int count, const FigureTable& figures, Chance& chance);

/// The pieces of `hand`, kind by kind, on no cells yet.
Army pieces_of(const Hand& hand);

/// Any cell of the zone.
Cell random_cell(Seat side, Chance& chance);

/// `muster` on any cells of the zone.
Army scatter(const Muster& muster, Seat side, Chance& chance);
Army scatter(Army pieces, Seat side, Chance& chance);

/// `muster` as a sensible player might place it: close together around some row, with melee pieces
/// in the front column and ranged pieces in the two behind.
Army line_up(const Muster& muster, Seat side, const FigureTable& figures, Chance& chance);
Army line_up(Army pieces, Seat side, const FigureTable& figures, Chance& chance);

/// Moves some piece to some cell of the zone, swapping it with the piece there, if any.
void move_one_piece(Army& army, Seat side, Chance& chance);

}  // namespace tabuleiro::war
