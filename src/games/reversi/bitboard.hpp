#pragma once

#include <cstdint>

namespace tabuleiro::reversi {

inline constexpr int side = 8;
inline constexpr int square_count = side * side;

/// From 0 for a1 to 63 for h8, row by row.
struct Square {
  int index = 0;

  bool operator==(const Square&) const = default;
};

/// A set of squares, a bit each.
using Bitboard = std::uint64_t;

/// Both count from 0.
constexpr Square square_at(int column, int row) {
  return {row * side + column};
}

constexpr Bitboard only(Square square) {
  return Bitboard{1} << square.index;
}

/// The squares where `mover` may play; empty when `mover` must pass.
Bitboard legal_squares(Bitboard mover, Bitboard opponent);

/// The discs that `mover` turns over by playing on `square`, which must be empty.
Bitboard flipped_by(Square square, Bitboard mover, Bitboard opponent);

}  // namespace tabuleiro::reversi
