#pragma once

#include "frontends/console/blocking_club.hpp"

// The commands that ask their questions one at a time. They refuse only if the store fails.

namespace tabuleiro::console::dialogue {

Result<> register_player(Conversation& talk, BlockingClub& blocking);
Result<> remove_player(Conversation& talk, BlockingClub& blocking);
Result<> list_players(Conversation& talk, BlockingClub& blocking);
Result<> play_match(Conversation& talk, BlockingClub& blocking);

}  // namespace tabuleiro::console::dialogue
