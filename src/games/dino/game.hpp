#pragma once

#include "game/match.hpp"

namespace tabuleiro::dino {

/// Dino World, for the catalogue.
const GameKind& game();

}  // namespace tabuleiro::dino
