#pragma once

#include "core/catalogue.hpp"

namespace tabuleiro {

/// Every game in the program.
const Catalogue& all_games();
std::vector<std::string> all_game_ids();

}  // namespace tabuleiro
