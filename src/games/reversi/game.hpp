#pragma once

#include "game/match.hpp"

namespace tabuleiro::reversi {

/// Reversi, for the catalogue.
const GameKind& game();

}  // namespace tabuleiro::reversi
