#pragma once

#include "console/desk.hpp"

// The commands that ask their questions one at a time. They refuse only if the store fails.

namespace tabuleiro::console::dialogue {

Result<> register_player(Conversation& talk, Desk& desk);
Result<> remove_player(Conversation& talk, Desk& desk);
Result<> list_players(Conversation& talk, Desk& desk);
Result<> play_match(Conversation& talk, Desk& desk);

}  // namespace tabuleiro::console::dialogue
