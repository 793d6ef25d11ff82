#include "games/reversi/board.hpp"

#include <bit>
#include <cassert>
#include <utility>

namespace tabuleiro::reversi {

Board::Board()
    : Board(black, only(square_at(4, 3)) | only(square_at(3, 4)),
            only(square_at(3, 3)) | only(square_at(4, 4))) {}

Board::Board(Seat seat, Bitboard own, Bitboard opposing)
    : own_(own), opposing_(opposing), playable_(legal_squares(own, opposing)), mover_(seat) {
  assert((own & opposing) == 0);
  if (playable_ != 0) {
    return;
  }
  playable_ = legal_squares(opposing, own);
  if (playable_ != 0) {
    std::swap(own_, opposing_);
    mover_ = opponent_of(seat);
  }
}

int Board::final_margin() const {
  const int lead = std::popcount(own_) - std::popcount(opposing_);
  const int empties = std::popcount(empty_squares());
  if (lead == 0) {
    return 0;
  }
  return lead > 0 ? lead + empties : lead - empties;
}

Board Board::after(Square square) const {
  assert((playable_ & only(square)) != 0);
  const Bitboard flipped = flipped_by(square, own_, opposing_);
  return {opponent_of(mover_), opposing_ & ~flipped, own_ | flipped | only(square)};
}

}  // namespace tabuleiro::reversi
