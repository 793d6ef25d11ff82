#pragma once

#include "games/lig4/solver/solver.hpp"

namespace tabuleiro::lig4 {

/// Lig4's `EngineFor`. Scores are those of `lig4::Solver`.
struct Engine {
  using Solver = lig4::Solver;

  /// Every legal column, best first: exact where the effort allows, and otherwise an estimate.
  static std::vector<Appraisal<Column>> appraise(const Rules::State& state, const Effort& effort);
};

}  // namespace tabuleiro::lig4
