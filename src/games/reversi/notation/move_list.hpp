#pragma once

#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::reversi {

/// Enters the squares and passes of a transcript, however they are spaced or numbered. PGN tags and
/// a result at the end, such as "33-31", are ignored. `simple` is text that went through
/// `simplify`.
Reading<> read_move_list(std::string_view simple, Scoresheet& sheet);

}  // namespace tabuleiro::reversi
