#pragma once

#include "game/seat.hpp"
#include "games/reversi/bitboard.hpp"

namespace tabuleiro::reversi {

inline constexpr Seat black = 0;
inline constexpr Seat white = 1;

/// A position in which any forced pass has been made, so the mover can play unless the game is
/// over.
class Board {
public:
  /// The opening position.
  Board();
  /// It is the turn of `seat`, who owns `own`, and passes if only the opponent can play.
  Board(Seat seat, Bitboard own, Bitboard opposing);

  Seat mover() const { return mover_; }
  Bitboard discs(Seat seat) const { return seat == mover_ ? own_ : opposing_; }
  Bitboard empty_squares() const { return ~(own_ | opposing_); }

  /// Where the mover may play.
  Bitboard playable() const { return playable_; }
  bool is_over() const { return playable_ == 0; }

  /// The mover's final lead in discs, with the empty squares going to the winner.
  int final_margin() const;

  /// `square` must be playable.
  Board after(Square square) const;

  bool operator==(const Board&) const = default;

private:
  Bitboard own_;
  Bitboard opposing_;
  Bitboard playable_;
  Seat mover_;
};

}  // namespace tabuleiro::reversi
