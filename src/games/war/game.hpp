#pragma once

#include <vector>

#include "game/match.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {

/// Medium War, for the catalogue.
const GameKind& game();

/// Plans a whole preparation, ending in `ready`. In Legends it may instead answer `reroll`, and
/// plan when it is asked again. Levels 0 and 1 shop at random; the others simulate battles against
/// guesses at the opponent's army.
struct Bot {
  static std::vector<Action> choose(const View& view, BotTurn& turn);
};

}  // namespace tabuleiro::war
