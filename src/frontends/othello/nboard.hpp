#pragma once

#include "frontends/othello/conversation.hpp"

namespace tabuleiro::othello {

/// Version 2 of the NBoard protocol, and the bare moves of version 1.
std::unique_ptr<Conversation> speak_nboard(const Strength& strength, const Outlets& outlets);

}  // namespace tabuleiro::othello
