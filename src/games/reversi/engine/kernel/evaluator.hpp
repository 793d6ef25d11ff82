#pragma once

#include "games/reversi/engine/kernel/prelude.hpp"

namespace tabuleiro::reversi {

/// Guesses a position's final margin, in eighths, without searching.
template <class Isa>
class Evaluator {
public:
  explicit Evaluator(const Evaluation& evaluation) : evaluation_(evaluation) {}

  int evaluate(Position position) {
    const Bitboard own_moves = Isa::legal(position);
    const Bitboard opposing_moves = Isa::legal(position.passed());
    if (own_moves == 0) [[unlikely]] {
      return opposing_moves == 0 ? score_finished(position) : -evaluate(position.passed());
    }
    Readings readings;
    reader_.read<Isa::vector_bytes>(position, readings);
    // Loading the readings from memory is quicker than picking them out of vectors.
    asm("" : "+m"(readings));
    const std::int8_t* weights = weights_for(position.empties());
    int sum = 0;
#pragma GCC unroll pattern_count
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
      sum += (weights + pattern_origins[pattern])[readings.of[pattern]];
    }
    sum += weights[mobility_weight(own_moves, opposing_moves)];
    return std::clamp(sum, -widest_guess, +widest_guess);
  }

  /// Of two wipe-outs the earlier scores further from 0, so the winner hurries and the loser holds
  /// out.
  static int score_finished(Position position) {
    const int haste = position.opposing == 0 ? position.empties() : 0;
    const int delay = position.own == 0 ? position.empties() : 0;
    return position.final_margin() * eighths_per_disc + haste - delay;
  }

private:
  static constexpr int widest_guess = (square_count - 1) * eighths_per_disc;

  const std::int8_t* weights_for(int empties) {
    if (weights_[empties] == nullptr) [[unlikely]] {
      weights_[empties] = evaluation_.weights(empties);
    }
    return weights_[empties];
  }

  const Evaluation& evaluation_;
  const PatternReader& reader_ = PatternReader::shared();
  std::array<const std::int8_t*, square_count + 1> weights_{};
};

}  // namespace tabuleiro::reversi
