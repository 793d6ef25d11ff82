#include "model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "twins.hpp"

namespace tabuleiro::reversi {
namespace {

/// The rows of so many samples are fetched from memory together.
constexpr std::size_t batch_size = 8;

/// A freak result may pull no harder than this.
constexpr float widest_error = 16 * eighths_per_disc;

/// How much of a correction made at `empties` goes to a layer that had `share` in the guess. It
/// reaches other stages of the game too, which fills in where samples are few.
float spread_to(int layer, int empties, float share) {
  if (layer >= plain_layers) {
    return share / 2;
  }
  constexpr float reach = 16;
  constexpr float kept_local = 0.3F;
  const float distance = static_cast<float>(layer * plain_knot_spacing - empties) / reach;
  const float nearness = 1 / (1 + distance * distance);
  return kept_local * share + (1 - kept_local) * nearness;
}

}  // namespace

Model::Model() : row_of_weight_(lowest_twins()), rows_(weight_count) {
  for (int empties = 0; empties <= square_count; ++empties) {
    const std::array<int, layer_count> shares = layer_shares(empties);
    for (int layer = 0; layer < layer_count; ++layer) {
      shares_[empties][layer] = static_cast<float>(shares[layer]) / whole_share;
      spreads_[empties][layer] = spread_to(layer, empties, shares_[empties][layer]);
    }
  }
}

void Model::fit(std::span<const Sample> samples, int epochs) {
  set_rates(samples);
  const std::size_t batches = samples.size() / batch_size;
  const std::size_t steps = batches * epochs;
  for (std::size_t step = 0; step < steps; ++step) {
    const float pace = static_cast<float>(steps - step) / static_cast<float>(steps);
    learn(samples.subspan(step % batches * batch_size, batch_size), pace);
  }
}

/// A common reading learns slowly, since it has many chances. A rare one stays near zero, because
/// its rate has a ceiling.
void Model::set_rates(std::span<const Sample> samples) {
  constexpr float highest_rate = 0.02F;
  constexpr float common_count = 2'000;
  // A quarter of the samples tell the common from the rare well enough.
  constexpr int stride = 4;
  std::vector<int> counts(weight_count);
  for (std::size_t index = 0; index < samples.size(); index += stride) {
    for (const int row : features_of(samples[index].position)) {
      counts[row] += stride;
    }
  }
  for (int row = 0; row < weight_count; ++row) {
    rows_[row].rate = highest_rate / std::sqrt(1 + static_cast<float>(counts[row]) / common_count);
  }
}

void Model::learn(std::span<const Sample> batch, float pace) {
  std::array<Features, batch_size> features;
  for (std::size_t index = 0; index < batch_size; ++index) {
    features[index] = features_of(batch[index].position);
    for (const int row : features[index]) {
      __builtin_prefetch(&rows_[row]);
    }
  }
  for (std::size_t index = 0; index < batch_size; ++index) {
    const int empties = batch[index].position.empties();
    const float error = batch[index].label - guess(features[index], empties);
    const float pull = pace * std::clamp(error, -widest_error, widest_error);
    const Layers spread = spreads_[empties];
    for (const int feature : features[index]) {
      Row& row = rows_[feature];
      const float step = pull * row.rate;
#pragma GCC unroll layer_count
      for (int layer = 0; layer < layer_count; ++layer) {
        row.layers[layer] += step * spread[layer];
      }
    }
  }
}

Model::Features Model::features_of(Position position) const {
  Readings readings;
  PatternReader::shared().read<16>(position, readings);
  Features features;
  for (int pattern = 0; pattern < pattern_count; ++pattern) {
    features[pattern] = row_of_weight_[pattern_origins[pattern] + readings.of[pattern]];
  }
  features.back() = mobility_weight(kernel_.legal(position), kernel_.legal(position.passed()));
  return features;
}

float Model::guess(const Features& features, int empties) const {
  Layers sums{};
  for (const int row : features) {
#pragma GCC unroll layer_count
    for (int layer = 0; layer < layer_count; ++layer) {
      sums[layer] += rows_[row].layers[layer];
    }
  }
  return std::inner_product(sums.begin(), sums.end(), shares_[empties].begin(), 0.0F);
}

float Model::error_on(const Sample& sample) const {
  return sample.label - guess(features_of(sample.position), sample.position.empties());
}

std::vector<std::int8_t> Model::layers() const {
  std::vector<std::int8_t> layers;
  layers.reserve(layer_count * weight_count);
  for (int layer = 0; layer < layer_count; ++layer) {
    for (const int row : row_of_weight_) {
      const long rounded = std::lround(rows_[row].layers[layer]);
      layers.push_back(static_cast<std::int8_t>(std::clamp<long>(rounded, -INT8_MAX, INT8_MAX)));
    }
  }
  return layers;
}

}  // namespace tabuleiro::reversi
