#pragma once

#include <vector>

#include "game/match.hpp"
#include "games/dino/rules.hpp"

namespace tabuleiro::dino {

/// Dino World, for the catalogue.
const GameKind& game();

inline constexpr int reference_level = 5;

/// The reference bot at `reference_level`. Lower levels wander, and higher ones search.
struct Bot {
  static std::vector<Action> choose(const View& view, BotTurn& turn);
};

}  // namespace tabuleiro::dino
