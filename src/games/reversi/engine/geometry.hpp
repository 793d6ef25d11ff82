#pragma once

#include <array>

#include "games/reversi/bitboard.hpp"

namespace tabuleiro::reversi {

inline constexpr Bitboard column_a = 0x0101'0101'0101'0101;
inline constexpr Bitboard column_h = column_a << (side - 1);
inline constexpr Bitboard row_1 = 0xff;
inline constexpr Bitboard row_8 = row_1 << (square_count - side);
inline constexpr Bitboard edges = column_a | column_h | row_1 | row_8;
inline constexpr Bitboard corners = (column_a | column_h) & (row_1 | row_8);
/// The squares that touch a corner diagonally, and those that touch one along an edge.
inline constexpr Bitboard x_squares = 0x0042'0000'0000'4200;
inline constexpr Bitboard c_squares = 0x4281'0000'0000'8142;

inline constexpr std::array<Bitboard, 4> quadrants = {0x0000'0000'0f0f'0f0f, 0x0000'0000'f0f0'f0f0,
                                                      0x0f0f'0f0f'0000'0000, 0xf0f0'f0f0'0000'0000};

/// How many bits lie between neighbouring squares.
inline constexpr int across = 1;
inline constexpr int down = side;
inline constexpr int down_left = down - across;
inline constexpr int down_right = down + across;

/// What can be seen from one square: across, down, down-left and down-right, and their opposites.
struct alignas(64) Rays {
  /// Towards the higher bits.
  std::array<Bitboard, 4> forward{};
  std::array<Bitboard, 4> backward{};
};

constexpr Bitboard ray_from(int square, int column_step, int row_step) {
  Bitboard ray = 0;
  int column = square % side + column_step;
  int row = square / side + row_step;
  while (column >= 0 && column < side && row >= 0 && row < side) {
    ray |= only(square_at(column, row));
    column += column_step;
    row += row_step;
  }
  return ray;
}

inline constexpr std::array<Rays, square_count> rays = [] {
  constexpr std::array<std::array<int, 2>, 4> steps = {{{1, 0}, {0, 1}, {-1, 1}, {1, 1}}};
  std::array<Rays, square_count> all;
  for (int square = 0; square < square_count; ++square) {
    for (int axis = 0; axis < 4; ++axis) {
      const auto [column_step, row_step] = steps[axis];
      all[square].forward[axis] = ray_from(square, column_step, row_step);
      all[square].backward[axis] = ray_from(square, -column_step, -row_step);
    }
  }
  return all;
}();

inline constexpr std::array<Bitboard, square_count> quadrant_of = [] {
  std::array<Bitboard, square_count> all{};
  for (int square = 0; square < square_count; ++square) {
    all[square] = quadrants[square / side / 4 * 2 + square % side / 4];
  }
  return all;
}();

}  // namespace tabuleiro::reversi
