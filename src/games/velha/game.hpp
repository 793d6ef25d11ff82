#pragma once

#include "game/match.hpp"

namespace tabuleiro::velha {

/// Jogo da Velha, for the catalogue.
const GameKind& game();

}  // namespace tabuleiro::velha
