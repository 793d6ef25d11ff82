#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/reversi/engine/evaluation.hpp"
#include "games/reversi/engine/kernel.hpp"
#include "games/reversi/engine/patterns.hpp"
#include "samples.hpp"

namespace tabuleiro::reversi {

/// The evaluation's weights in floating point, fitted by stochastic gradient descent from zero.
class Model {
public:
  Model();

  /// `samples` must be shuffled.
  void fit(std::span<const Sample> samples, int epochs);

  /// The label less the model's guess, in eighths of a disc.
  float error_on(const Sample& sample) const;

  /// As `Evaluation` takes them.
  std::vector<std::int8_t> layers() const;

private:
  using Layers = std::array<float, layer_count>;
  /// The rows of a position's patterns and of its mobility.
  using Features = std::array<int, pattern_count + 1>;

  struct alignas(64) Row {
    Layers layers{};
    float rate = 0;
  };

  Features features_of(Position position) const;
  float guess(const Features& features, int empties) const;
  void set_rates(std::span<const Sample> samples);
  void learn(std::span<const Sample> batch, float pace);

  const Kernel& kernel_ = kernel_for(fastest_instruction_set());
  std::vector<int> row_of_weight_;
  std::vector<Row> rows_;
  /// By the number of empty squares, how a guess reads the layers and how a correction writes them.
  std::array<Layers, square_count + 1> shares_{};
  std::array<Layers, square_count + 1> spreads_{};
};

}  // namespace tabuleiro::reversi
