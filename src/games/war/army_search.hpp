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

inline constexpr int first_searching_level = 2;

/// What a bot of `level`, from `first_searching_level` up, spends on a preparation.
SearchBudget budget_at(int level);

struct FoundArmy {
  /// Its purchases, merges and placement.
  Plan plan;
  /// How many of the guessed armies it beat.
  int wins = 0;
};

/// What did best with the present offers in simulated battles, of which it fights at most
/// `guesses * armies_tried`.
FoundArmy search_army(const View& view, BotTurn& turn, SearchBudget budget);

/// Likewise for a hand that is settled: `bought` must hold a piece, and have placed none.
FoundArmy search_placement(const Plan& bought, const View& view, BotTurn& turn,
                           SearchBudget budget);

}  // namespace tabuleiro::war
