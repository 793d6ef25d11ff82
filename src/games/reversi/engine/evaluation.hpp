#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <span>

#include "games/reversi/bitboard.hpp"
#include "games/reversi/engine/huge_block.hpp"

namespace tabuleiro::reversi {

/// A weight changes smoothly as the board fills, so it is stored only at a few knots and
/// interpolated between them. The last three layers are added when the number of empty squares is
/// odd and subtracted when it is even, since who moves last changes what a pattern is worth.
inline constexpr int layer_count = 12;
inline constexpr int plain_layers = 9;
inline constexpr int plain_knot_spacing = 7;
inline constexpr int parity_knot_spacing = 21;

/// How much of each layer goes into a weight, in parts of `whole_share`.
inline constexpr int whole_share = 64;
std::array<int, layer_count> layer_shares(int empties);

/// The weights of the patterns, in eighths of a disc. Threads may share it.
class Evaluation {
public:
  /// `layers` holds `layer_count` tables of `weight_count`, and must outlive the evaluation.
  explicit Evaluation(std::span<const std::int8_t> layers);

  /// The trained weights that are part of the program.
  static const Evaluation& built_in();

  /// The `weight_count` weights for positions with so many empty squares, blended on first use.
  const std::int8_t* weights(int empties) const;

private:
  std::span<const std::int8_t> layers_;
  HugeBlock blends_;
  mutable std::array<std::once_flag, square_count + 1> blended_;
};

}  // namespace tabuleiro::reversi
