#pragma once

#include <algorithm>
#include <array>

#include "games/reversi/engine/position.hpp"

// ProbCut: when a shallow search lands far enough outside the window, the deep one is skipped.

namespace tabuleiro::reversi {

/// How sure a search to the end of the game is of its score.
enum class Certainty { rough, likely, firm, proven };

/// A table entry's draft for a search to the end. It is above every depth.
constexpr int draft_of(Certainty certainty) {
  return square_count + static_cast<int>(certainty);
}

struct ShallowTest {
  int depth = 0;
  /// How far outside the window it must land, in eighths.
  int margin = 0;
};

/// Up to this depth, the shallow search is just the evaluation.
inline constexpr int deepest_static_test = 3;

/// The test that may stand in for a search of `depth`.
inline ShallowTest midgame_test(int depth, int empties) {
  // Depths of one parity agree best.
  const int shallow = depth <= deepest_static_test ? 0 : depth / 4 * 2 - depth % 2;
  // Searches disagree more as the board fills, and the more their depths differ.
  const int for_lateness = (square_count - empties) * 3 / 10;
  const int base = shallow == 0 ? 12 : 9;
  return {shallow, base + for_lateness + depth - shallow};
}

/// The test that may stand in for a search to the end. `certainty` must not be `proven`.
inline ShallowTest endgame_test(Certainty certainty, int empties) {
  constexpr std::array margins = {42, 64, 90};
  const int shallow = std::max(empties - 8, 0) / 4 * 2 + empties % 2;
  return {shallow, margins[static_cast<int>(certainty)]};
}

}  // namespace tabuleiro::reversi
