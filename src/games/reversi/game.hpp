#pragma once

#include <vector>

#include "game/match.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::reversi {

/// Reversi, for the catalogue.
const GameKind& game();

/// Plays at the levels of levels.hpp. It keeps nothing between moves, so its choice depends only on
/// the view and the turn.
struct Bot {
  static std::vector<Square> choose(const GridView& view, BotTurn& turn);
};

}  // namespace tabuleiro::reversi
