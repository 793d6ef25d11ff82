#pragma once

#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::reversi {

/// Whether a text in lower case has a square, even a mistyped one such as "z9" or "cc3".
bool mentions_square(std::string_view text);

int count_squares(std::string_view text);

/// Enters the squares and passes of a transcript, however they are spaced or numbered. A result at
/// the end, such as "33-31", is ignored. `simple` is text that went through `simplify`.
Reading<> read_move_list(std::string_view simple, Scoresheet& sheet);

/// Likewise, but a score or words that name no square may follow the moves.
Reading<> read_remarked_moves(std::string_view simple, Scoresheet& sheet);

/// Of the fields after a semicolon, enters those that start with a move. One such as "g8:+18"
/// starts the solution, which takes the rest of its line and is not played.
Reading<> read_moves_among_remarks(std::string_view simple, Scoresheet& sheet);

}  // namespace tabuleiro::reversi
