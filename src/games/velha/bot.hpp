#pragma once

#include <vector>

#include "games/velha/rules.hpp"

namespace tabuleiro::velha {

/// Never loses at the top level.
struct Bot {
  static std::vector<Cell> choose(const GridView& view, BotTurn& turn);
};

}  // namespace tabuleiro::velha
