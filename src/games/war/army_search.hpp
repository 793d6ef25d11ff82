#pragma once

#include "game/game.hpp"
#include "games/war/plan.hpp"
#include "games/war/view.hpp"

namespace tabuleiro::war {

struct SearchBudget {
  /// How many armies of the opponent's are guessed. Every army tried fights them all.
  int guesses = 1;
  /// At least 4.
  int armies_tried = 4;
};

struct FoundArmy {
  /// Its purchases, merges and placement.
  Plan plan;
  /// How many of the guessed armies it beat.
  int wins = 0;
};

/// What did best with the present offers in simulated battles, of which it fights at most
/// `guesses * armies_tried`.
FoundArmy search_army(const View& view, BotTurn& turn, SearchBudget budget);

}  // namespace tabuleiro::war
