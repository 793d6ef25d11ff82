#pragma once

#include "game/match.hpp"

namespace tabuleiro::lig4 {

/// Lig4, for the catalogue.
const GameKind& game();

}  // namespace tabuleiro::lig4
