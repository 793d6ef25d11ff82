#pragma once

#include <optional>
#include <vector>

#include "game/engine.hpp"
#include "games/reversi/engine/table.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::reversi {

/// An `EngineFor` Reversi. Scores are final margins in discs, with the empty squares going to the
/// winner. Any position will do, even one that no game reaches. See
/// docs/contributors/engines.md.
struct Engine {
  class Solver {
  public:
    explicit Solver(const SolverOptions& options);

    /// The score is for `state.board.mover()`, and `best` is always given.
    std::optional<Solution<Square>> solve(const Rules::State& state, const SolverControl& control);

  private:
    Table table_;
    Threads threads_;
  };

  static std::vector<Appraisal<Square>> appraise(const Rules::State& state, const Effort& effort);

  static const std::vector<Puzzle>& puzzles();
};

}  // namespace tabuleiro::reversi
