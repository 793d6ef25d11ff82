#pragma once

#include "game/catalogue.hpp"
#include "game/daily.hpp"

namespace tabuleiro::games {

/// Every game in the program.
const Catalogue& all_games();
std::vector<std::string> all_game_ids();
/// Their daily challenges. A new rules version goes before the old one, which a day may still need.
std::vector<const DailyRules*> all_dailies();

}  // namespace tabuleiro::games
