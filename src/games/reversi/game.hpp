#pragma once

#include "core/match.hpp"

namespace tabuleiro::reversi {

/// Reversi, for the catalogue.
const GameKind& game();

}  // namespace tabuleiro::reversi
