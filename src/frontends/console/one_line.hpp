#pragma once

#include "frontends/console/blocking_club.hpp"

// The commands whose `arguments` are the rest of their line. They refuse only if the store fails.

namespace tabuleiro::console::one_line {

Result<> register_player(Conversation& talk, BlockingClub& blocking, const std::string& arguments);
Result<> remove_player(Conversation& talk, BlockingClub& blocking, const std::string& arguments);
Result<> list_players(Conversation& talk, BlockingClub& blocking, const std::string& arguments);
Result<> play_match(Conversation& talk, BlockingClub& blocking, const std::string& arguments);

}  // namespace tabuleiro::console::one_line
