#pragma once

#include <bit>

#include "games/reversi/bitboard.hpp"

namespace tabuleiro::reversi {

/// Estimates count in eighths of a disc.
inline constexpr int eighths_per_disc = 8;
/// Beyond every score in discs.
inline constexpr int beyond_discs = square_count + 2;
/// Beyond every score in eighths.
inline constexpr int beyond_eighths = 2 * square_count * eighths_per_disc;

/// Stands for a square's index where there is no move.
inline constexpr int no_move = square_count;

/// The discs, as the side to move sees them. Unlike on a `Board`, that side may have to pass.
/// It has no initialisers, so that a list of moves costs nothing to create.
struct Position {
  Bitboard own;
  Bitboard opposing;

  Bitboard empty() const { return ~(own | opposing); }
  int empties() const { return std::popcount(empty()); }

  Position passed() const { return {opposing, own}; }

  Position after(int square, Bitboard flipped) const {
    return {opposing ^ flipped, own ^ flipped ^ only({square})};
  }

  /// The mover's lead in a finished game, with the empty squares going to the winner.
  int final_margin() const {
    const int lead = std::popcount(own) - std::popcount(opposing);
    if (lead == 0) {
      return 0;
    }
    return lead > 0 ? lead + empties() : lead - empties();
  }

  bool operator==(const Position&) const = default;
};

}  // namespace tabuleiro::reversi
