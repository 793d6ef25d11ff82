#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "game/grid_view.hpp"

namespace tabuleiro::velha {

inline constexpr int side = 3;
inline constexpr int cell_count = side * side;

/// From 0 to 8, row by row.
struct Cell {
  int index = 0;

  bool operator==(const Cell&) const = default;
};

/// The rows, the columns and the diagonals.
inline constexpr std::array<CellSet, 8> lines = {
    0b000'000'111, 0b000'111'000, 0b111'000'000, 0b001'001'001,
    0b010'010'010, 0b100'100'100, 0b100'010'001, 0b001'010'100,
};

inline bool has_three(CellSet marks) {
  return std::ranges::any_of(lines, [marks](CellSet line) { return (marks & line) == line; });
}

struct Board {
  /// By seat.
  std::array<CellSet, 2> marks{};

  CellSet empty_cells() const { return (only_cell(cell_count) - 1) & ~(marks[0] | marks[1]); }

  Seat mover() const { return std::popcount(marks[0] | marks[1]) % 2; }

  /// Whether the side that moved last has three in a row.
  bool is_won() const { return has_three(marks[opponent_of(mover())]); }

  bool is_over() const { return is_won() || empty_cells() == 0; }

  /// `cell` must be empty.
  Board after(Cell cell) const {
    Board next = *this;
    next.marks[mover()] |= only_cell(cell.index);
    return next;
  }

  bool operator==(const Board&) const = default;
};

}  // namespace tabuleiro::velha
