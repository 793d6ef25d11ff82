#pragma once

#include <vector>

#include "game/game.hpp"
#include "games/war/plan.hpp"
#include "games/war/view.hpp"

namespace tabuleiro::war {

/// The rule book's bot, against which the others are measured. It uses no level and no chance.
struct ReferenceBot {
  static std::vector<Action> choose(const View& view, BotTurn& turn);
};

/// Spends the gold as the reference bot does.
void buy_by_the_book(Plan& plan);

/// Places every unplaced piece as the reference bot does: melee before ranged, from the middle out.
void place_in_ranks(Plan& plan);

}  // namespace tabuleiro::war
