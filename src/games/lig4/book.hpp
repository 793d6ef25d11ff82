#pragma once

#include <string_view>

#include "games/lig4/solver/bracket.hpp"

namespace tabuleiro::lig4 {

/// The opening book holds the exact score of every position with this many discs or fewer.
inline constexpr int book_discs = 4;

/// What the book knows of an unfinished game, or else what a glance proves.
Bracket consult_book(const Board& board);

/// The board after `moves`, which must be legal columns from 1.
Board board_after(std::string_view moves);

}  // namespace tabuleiro::lig4
