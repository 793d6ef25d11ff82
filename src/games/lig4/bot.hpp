#pragma once

#include <vector>

#include "games/lig4/rules.hpp"

namespace tabuleiro::lig4 {

/// Low levels play by rules of thumb and overlook things; high ones call on the solver.
struct Bot {
  static std::vector<Column> choose(const GridView& view, BotTurn& turn);
};

}  // namespace tabuleiro::lig4
