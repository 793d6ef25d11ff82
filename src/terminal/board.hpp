#pragma once

#include <span>

#include <tl/expected.hpp>

#include "game/grid_view.hpp"

namespace tabuleiro::terminal {

inline constexpr std::string_view closing_rule = "+---------------------------+";

/// The inverse of `grid_json`, but for `mover` and `flipped`.
GridView read_grid(const boost::json::value& position);

/// "X" or "O".
std::string seat_mark(Seat seat, bool colour);

/// How a move is typed, which also decides the board's labels.
enum class MoveInput { row_and_column, column };

struct BoardStyle {
  MoveInput move_input = MoveInput::row_and_column;
  /// The number of the first row and of the first column.
  int origin = 0;
  bool colour = false;
  bool mark_legal_moves = false;
  /// Labels the columns from "a" on, instead of with numbers.
  bool letters = false;
};

/// Whole lines, down to the closing rule.
std::string draw_board(const GridView& grid, const BoardStyle& style);

/// What a player types to fill `cell`.
std::string typed_form(const GridView& grid, int cell, const BoardStyle& style);

/// In the order in which they are looked for.
enum class MoveFault { not_a_number, off_the_board, occupied, illegal };

/// The legal action that `words` name: a row and a column, or only a column.
tl::expected<std::string, MoveFault> action_for(const GridView& grid,
                                                std::span<const std::string> words, int origin);

}  // namespace tabuleiro::terminal
