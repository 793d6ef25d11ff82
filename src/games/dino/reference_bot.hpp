#pragma once

#include "games/dino/position.hpp"

namespace tabuleiro::dino {

/// The action of the rule book's reference bot for the dino that is to move.
Action reference_action(const Position& position);

}  // namespace tabuleiro::dino
