#pragma once

#include <string>

#include "game/match.hpp"

namespace tabuleiro::python {

/// The match as all its seats together see it, and then whose turn it is or who won.
std::string picture_of(const GameKind& kind, const Match& match);

/// Such as "seat 1 to act" or "seats 0, 2 won".
std::string status_of(const Match& match);

}  // namespace tabuleiro::python
