#pragma once

#include "game/match.hpp"

namespace tabuleiro::war {

/// Medium War, for the catalogue.
const GameKind& game();

}  // namespace tabuleiro::war
