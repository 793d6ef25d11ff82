#pragma once

#include <vector>

#include "game/engine.hpp"
#include "game/match.hpp"
#include "games/velha/rules.hpp"

namespace tabuleiro::velha {

/// Jogo da Velha, for the catalogue.
const GameKind& game();

/// Never loses at the top level.
struct Bot {
  static std::vector<Cell> choose(const GridView& view, BotTurn& turn);
};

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

  static const std::vector<Puzzle>& puzzles();
};

}  // namespace tabuleiro::velha
