#pragma once

#include "reversi_protocols/conversation.hpp"

namespace tabuleiro::reversi_protocols {

/// Version 2 of the Go Text Protocol, as Othello programs use it.
std::unique_ptr<Conversation> speak_gtp(const Strength& strength, const Outlets& outlets);

}  // namespace tabuleiro::reversi_protocols
