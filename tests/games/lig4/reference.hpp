#pragma once

#include "game/chance.hpp"
#include "games/lig4/board.hpp"

namespace tabuleiro::lig4 {

/// The exact score by plain alpha-beta, which shares none of the solver's short cuts.
int reference_score(const Board& board);

/// What `column` scores for the mover, by the same means.
int reference_score(const Board& board, Column column);

/// A board with `discs` discs on which the mover cannot win at once.
Board random_quiet_board(int discs, Chance& chance);

}  // namespace tabuleiro::lig4
