#pragma once

#include "frontends/othello/conversation.hpp"

namespace tabuleiro::othello {

/// Version 2 of the Go Text Protocol, as Othello programs use it.
std::unique_ptr<Conversation> speak_gtp(const Strength& strength, const Outlets& outlets);

}  // namespace tabuleiro::othello
