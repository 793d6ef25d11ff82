#pragma once

#include <vector>

#include "game/match.hpp"
#include "games/lig4/rules.hpp"
#include "games/lig4/solver/solver.hpp"

namespace tabuleiro::lig4 {

/// Lig4, for the catalogue.
const GameKind& game();

/// Low levels play by rules of thumb and overlook things; high ones call on the solver.
struct Bot {
  static std::vector<Column> choose(const GridView& view, BotTurn& turn);
};

/// Lig4's `EngineFor`. Scores are those of `lig4::Solver`.
struct Engine {
  using Solver = lig4::Solver;

  /// Every legal column, best first: exact where the effort allows, and otherwise an estimate.
  static std::vector<Appraisal<Column>> appraise(const Rules::State& state, const Effort& effort);

  static const std::vector<Puzzle>& puzzles();
};

}  // namespace tabuleiro::lig4
