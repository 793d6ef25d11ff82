#pragma once

#include <optional>
#include <vector>

#include "games/reversi/engine/probcut.hpp"

namespace tabuleiro::reversi {

/// One search of the root. Each fills the table with the moves that the next should try first.
struct Pass {
  int depth = 0;
  /// Given when the depth reaches the end of the game.
  std::optional<Certainty> certainty;
};

enum class Aim {
  /// The search may be stopped after any pass.
  best_move_soon,
  /// Only the last pass counts.
  quickest_proof,
};

/// The passes that follow depth 1 and lead to `depth`, or to a proof if that reaches the end.
std::vector<Pass> plan_passes(int empties, int depth, Aim aim);

}  // namespace tabuleiro::reversi
