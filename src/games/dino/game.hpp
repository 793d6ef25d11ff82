#pragma once

#include <vector>

#include "game/match.hpp"
#include "games/dino/rules.hpp"

namespace tabuleiro::dino {

/// Dino World, for the catalogue.
const GameKind& game();

struct Bot {
  static std::vector<Action> choose(const Rules::View& view, BotTurn& turn);
};

}  // namespace tabuleiro::dino
