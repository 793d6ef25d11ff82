#include "games/reversi/engine/evaluation.hpp"

#include <algorithm>
#include <cassert>

#include "games/reversi/engine/patterns.hpp"

namespace tabuleiro::reversi {
namespace {

/// Splits `share` between the two knots on either side of `empties`.
void interpolate(std::span<int> knots, int spacing, int empties, int share) {
  const int last = static_cast<int>(knots.size()) - 1;
  const int before = std::min(empties / spacing, last - 1);
  const int distance = std::min(empties - before * spacing, spacing);
  knots[before + 1] = share * distance / spacing;
  knots[before] = share - knots[before + 1];
}

void blend(std::span<const std::int8_t> layers, int empties, std::int8_t* weights) {
  // Blocks of a fixed size, which the compiler turns into vectors.
  constexpr int block = 64;
  const std::array<int, layer_count> shares = layer_shares(empties);
  for (int start = 0; start < weight_count; start += block) {
    std::array<std::int16_t, block> sums;
    sums.fill(whole_share / 2);
    for (int layer = 0; layer < layer_count; ++layer) {
      const auto share = static_cast<std::int16_t>(shares[layer]);
      if (share == 0) {
        continue;
      }
      const std::int8_t* source = &layers[layer * weight_count + start];
      for (int index = 0; index < block; ++index) {
        sums[index] += share * source[index];
      }
    }
    for (int index = 0; index < block; ++index) {
      const std::int16_t rounded = sums[index] >> std::countr_zero(unsigned{whole_share});
      weights[start + index] = std::clamp<std::int16_t>(rounded, INT8_MIN, INT8_MAX);
    }
  }
}

}  // namespace

std::array<int, layer_count> layer_shares(int empties) {
  std::array<int, layer_count> shares{};
  const std::span<int> all(shares);
  interpolate(all.first(plain_layers), plain_knot_spacing, empties, whole_share);
  // Parity matters less, so its layers are stored at twice the resolution.
  const int parity_share = empties % 2 == 1 ? whole_share / 2 : -whole_share / 2;
  interpolate(all.subspan(plain_layers), parity_knot_spacing, empties, parity_share);
  return shares;
}

Evaluation::Evaluation(std::span<const std::int8_t> layers)
    : layers_(layers), blends_(std::size_t{square_count + 1} * weight_count) {
  assert(layers.size() == layer_count * weight_count);
}

const std::int8_t* Evaluation::weights(int empties) const {
  std::int8_t* weights = static_cast<std::int8_t*>(blends_.data()) + empties * weight_count;
  std::call_once(blended_[empties], blend, layers_, empties, weights);
  return weights;
}

}  // namespace tabuleiro::reversi
