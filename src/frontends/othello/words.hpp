#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/reversi/bitboard.hpp"

namespace tabuleiro::othello {

using Words = std::vector<std::string>;

/// In lower case, and without any comment.
Words words_of(std::string_view line);

/// Such as "F5", as both protocols' programs write it.
std::string capital_name(reversi::Square square);

}  // namespace tabuleiro::othello
