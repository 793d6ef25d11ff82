#pragma once

#include "game/engine.hpp"
#include "games/velha/rules.hpp"

namespace tabuleiro::velha {

/// Searches to the end whatever the effort, so every score is exact: 0 for a draw, and for a win 6
/// less the winner's marks.
struct Engine {
  /// The game is too small to need a table, threads or cancelling.
  struct Solver {
    explicit Solver(const SolverOptions& /*options*/) {}

    static std::optional<Solution<Cell>> solve(const Rules::State& state,
                                               const SolverControl& control);
  };

  static std::vector<Appraisal<Cell>> appraise(const Rules::State& state, const Effort& effort);
};

}  // namespace tabuleiro::velha
