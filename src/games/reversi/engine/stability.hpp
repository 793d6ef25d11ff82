#pragma once

#include "games/reversi/bitboard.hpp"

namespace tabuleiro::reversi {

/// Some of `discs` that no sequence of moves can turn over: those that are safe along all four
/// axes, because the line is full or a neighbour on it is the rim or a stable disc of their own.
Bitboard stable_discs(Bitboard discs, Bitboard empty);

}  // namespace tabuleiro::reversi
