#pragma once

#include <vector>

#include "games/war/rules.hpp"

namespace tabuleiro::war {

/// Plans a whole preparation, ending in `ready`. Levels 0 and 1 shop at random; the others simulate
/// battles against guesses at the opponent's army.
struct Bot {
  static std::vector<Action> choose(const View& view, BotTurn& turn);
};

}  // namespace tabuleiro::war
