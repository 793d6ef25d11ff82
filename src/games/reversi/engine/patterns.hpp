#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "games/reversi/engine/position.hpp"

// A pattern is a few squares, read as a number in balanced ternary: +1 for the mover's disc, -1 for
// the opponent's and 0 for an empty square. Each reading has a weight, which the pattern's
// rotations and reflections share.

namespace tabuleiro::reversi {

struct Shape {
  /// From the lowest digit up.
  std::string_view squares;
  /// How many different sets of squares the board's symmetries make of it.
  int copies = 0;

  constexpr int length() const { return static_cast<int>(squares.size() + 1) / 3; }

  constexpr int square(int digit) const {
    return square_at(squares[3 * digit] - 'a', squares[3 * digit + 1] - '1').index;
  }

  constexpr int readings() const {
    int count = 1;
    for (int digit = 0; digit < length(); ++digit) {
      count *= 3;
    }
    return count;
  }
};

inline constexpr std::array<Shape, 11> shapes = {{
    {"c1 d1 e1 f1 b1 g1 b2 g2 a1 h1", 4},
    {"e2 d2 c2 e1 d1 c1 b2 a2 b1 a1", 8},
    {"c2 b3 d1 a4 c1 a3 b2 b1 a2 a1", 4},
    {"c3 c2 b3 c1 a3 b2 b1 a2 a1", 4},
    {"d2 e2 c2 f2 b2 g2 a2 h2", 4},
    {"d3 e3 c3 f3 b3 g3 a3 h3", 4},
    {"d4 e4 c4 f4 b4 g4 a4 h4", 4},
    {"d4 e5 c3 f6 b2 g7 a1 h8", 2},
    {"e4 d3 f5 c2 g6 b1 h7", 4},
    {"e3 f4 d2 g5 c1 h6", 4},
    {"f3 e2 g4 d1 h5", 4},
}};

inline constexpr int pattern_count = 46;
inline constexpr int symmetry_count = 8;

/// Where one of the board's symmetries takes a square. Symmetry 0 leaves it alone.
int reflect(int square, int symmetry);

/// For each pattern, where the weight of its reading 0 lies in a table of weights.
inline constexpr std::array<int, pattern_count> pattern_origins = [] {
  std::array<int, pattern_count> origins{};
  int pattern = 0;
  int start = 0;
  for (const Shape& shape : shapes) {
    for (int copy = 0; copy < shape.copies; ++copy) {
      origins.at(pattern++) = start + shape.readings() / 2;
    }
    start += shape.readings();
  }
  return origins;
}();

/// After the patterns comes a weight for each pair of the two sides' numbers of moves.
inline constexpr int mobility_start = pattern_origins.back() + shapes.back().readings() / 2 + 1;
inline constexpr int mobility_span = 32;
/// Rounded up to whole cache lines.
inline constexpr int weight_count = (mobility_start + mobility_span * mobility_span + 63) / 64 * 64;

inline int mobility_weight(Bitboard own_moves, Bitboard opposing_moves) {
  return mobility_start + std::min(std::popcount(own_moves), mobility_span - 1) * mobility_span +
         std::min(std::popcount(opposing_moves), mobility_span - 1);
}

/// A reading for each pattern, padded to whole vectors.
struct alignas(32) Readings {
  std::array<std::int16_t, 48> of;
};

/// Reads all the patterns at once. A reading is a sum over discs, so the share of each possible row
/// of discs is worked out beforehand, and a position takes sixteen additions of vectors.
class PatternReader {
public:
  static const PatternReader& shared();

  /// Always inlined, so that it uses the vectors of its caller's instruction set.
  template <int vector_bytes>
  [[gnu::always_inline]] void read(Position position, Readings& readings) const {
    using Vector [[gnu::vector_size(vector_bytes)]] = std::int16_t;
    constexpr int lanes = vector_bytes / sizeof(std::int16_t);
    constexpr int vectors = sizeof(Readings) / vector_bytes;
    Vector sums[vectors] = {};
#pragma GCC unroll side
    for (int row = 0; row < side; ++row) {
      const Readings& own_share = share(row, position.own);
      const Readings& opposing_share = share(row, position.opposing);
#pragma GCC unroll 6
      for (int part = 0; part < vectors; ++part) {
        Vector own;
        Vector opposing;
        std::memcpy(&own, &own_share.of[part * lanes], vector_bytes);
        std::memcpy(&opposing, &opposing_share.of[part * lanes], vector_bytes);
        sums[part] += own - opposing;
      }
    }
#pragma GCC unroll 6
    for (int part = 0; part < vectors; ++part) {
      std::memcpy(&readings.of[part * lanes], &sums[part], vector_bytes);
    }
  }

private:
  /// Padded to a power of two, which makes its address quick to work out.
  struct alignas(128) Share : Readings {};

  PatternReader();

  void add_pattern(int pattern, const Shape& shape, int symmetry);

  const Readings& share(int row, Bitboard discs) const {
    // One rotation and one mask give the offset in bytes.
    constexpr int scale = std::countr_zero(sizeof(Share));
    const Bitboard offset = std::rotr(discs, row * side - scale) & (0xff << scale);
    return *reinterpret_cast<const Share*>(reinterpret_cast<const char*>(&shares_[row]) + offset);
  }

  std::array<std::array<Share, 256>, side> shares_{};
};

}  // namespace tabuleiro::reversi
