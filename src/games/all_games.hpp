#pragma once

#include "game/catalogue.hpp"

namespace tabuleiro::games {

/// Every game in the program.
const Catalogue& all_games();
std::vector<std::string> all_game_ids();

}  // namespace tabuleiro::games
