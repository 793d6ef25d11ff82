#pragma once

#include "game/chance.hpp"
#include "games/war/plan.hpp"
#include "games/war/view.hpp"

namespace tabuleiro::war {

struct GuessedPreparation {
  Plan plan;
  /// What `plan` places.
  Army army;
};

/// What `side` may be preparing, judged from its gold, its hand and its last placement.
GuessedPreparation guess_preparation(const View& view, Seat side, Chance& chance);

}  // namespace tabuleiro::war
