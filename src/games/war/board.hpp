#pragma once

#include <array>

#include "game/seat.hpp"

namespace tabuleiro::war {

inline constexpr Seat blue = 0;
inline constexpr Seat red = 1;
inline constexpr std::array sides{blue, red};

template <class T>
using BySide = std::array<T, sides.size()>;

inline constexpr int board_size = 10;
/// The number of columns in which a side places.
inline constexpr int zone_depth = 3;

/// `x` grows rightwards and `y` downwards.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

constexpr bool is_on_board(Cell cell) {
  return cell.x >= 0 && cell.x < board_size && cell.y >= 0 && cell.y < board_size;
}

constexpr Cell mirror(Cell cell) {
  return {board_size - 1 - cell.x, cell.y};
}

/// How many columns `cell` is from the back edge of `side`.
constexpr int depth(Seat side, Cell cell) {
  return side == blue ? cell.x : mirror(cell).x;
}

constexpr Cell cell_at_depth(Seat side, int columns_from_back, int y) {
  const Cell cell{columns_from_back, y};
  return side == blue ? cell : mirror(cell);
}

/// The change in `x` that takes a piece of `side` towards the enemy.
constexpr int forward(Seat side) {
  return side == blue ? 1 : -1;
}

constexpr bool is_in_zone(Seat side, Cell cell) {
  return is_on_board(cell) && depth(side, cell) < zone_depth;
}

/// The least and the greatest `x` in the zone of `side`.
constexpr std::array<int, 2> zone_columns(Seat side) {
  const int first = side == blue ? 0 : board_size - zone_depth;
  return {first, first + zone_depth - 1};
}

constexpr int distance_squared(Cell from, Cell to) {
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  return dx * dx + dy * dy;
}

}  // namespace tabuleiro::war
