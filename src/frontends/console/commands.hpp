#pragma once

#include "frontends/console/blocking_club.hpp"

// Each command in its two forms. They refuse only if the store fails.

namespace tabuleiro::console {

/// These ask their questions one at a time.
namespace dialogue {
Result<> register_player(Conversation& talk, BlockingClub& blocking);
Result<> remove_player(Conversation& talk, BlockingClub& blocking);
Result<> list_players(Conversation& talk, BlockingClub& blocking);
Result<> play_match(Conversation& talk, BlockingClub& blocking);
}  // namespace dialogue

/// Here `arguments` are the rest of the line.
namespace one_line {
Result<> register_player(Conversation& talk, BlockingClub& blocking, const std::string& arguments);
Result<> remove_player(Conversation& talk, BlockingClub& blocking, const std::string& arguments);
Result<> list_players(Conversation& talk, BlockingClub& blocking, const std::string& arguments);
Result<> play_match(Conversation& talk, BlockingClub& blocking, const std::string& arguments);
}  // namespace one_line

}  // namespace tabuleiro::console
