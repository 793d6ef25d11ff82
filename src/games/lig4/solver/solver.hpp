#pragma once

#include "game/engine.hpp"
#include "games/lig4/rules.hpp"
#include "games/lig4/solver/table.hpp"

namespace tabuleiro::lig4 {

/// Finds exact scores: 0 for a draw, and for a win 22 less the discs that the winner plays.
class Solver {
public:
  /// Throws `std::bad_alloc` if the table's memory cannot be had.
  explicit Solver(const SolverOptions& options) : options_(options), table_(options.table_bytes) {}

  /// The game must not be over. Nothing if it was cancelled.
  std::optional<Solution<Column>> solve(const Rules::State& state, const SolverControl& control);

private:
  SolverOptions options_;
  BoundTable table_;
};

}  // namespace tabuleiro::lig4
