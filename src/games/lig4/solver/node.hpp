#pragma once

#include "games/lig4/slots.hpp"

namespace tabuleiro::lig4 {

/// The exact score of a game that is won by the disc dropped onto `discs` others: 22 less the discs
/// that the winner has played. It is 0, a draw, when the board has no room for that disc.
constexpr int win_score(int discs) {
  return discs < slot_count ? (slot_count + 1 - discs) / 2 : 0;
}

/// A position as the solver sees it, in which the mover cannot win at once.
struct Node {
  /// The mover's discs.
  Bitboard own = 0;
  Bitboard filled = 0;
  Bitboard own_threats = 0;
  Bitboard their_threats = 0;
  int discs = 0;

  static constexpr Node of(const Board& board) {
    return {.own = board.discs(board.mover()),
            .filled = board.filled(),
            .own_threats = board.threats(board.mover()),
            .their_threats = board.threats(opponent_of(board.mover())),
            .discs = board.disc_count()};
  }

  constexpr Seat mover() const { return discs & 1; }
  constexpr Bitboard theirs() const { return own ^ filled; }
  constexpr Bitboard empty() const { return all_slots ^ filled; }

  /// The landings after which the opponent cannot win at once.
  constexpr Bitboard safe_moves() const {
    const Bitboard landings = landings_of(filled);
    const Bitboard urgent = landings & their_threats;
    const Bitboard single_block = urgent == first_of(urgent) ? urgent : 0;
    return (urgent != 0 ? single_block : landings) & ~(their_threats >> 1);
  }

  /// `move` must be safe.
  constexpr Node after(Bitboard move) const {
    return {.own = theirs(),
            .filled = filled | move,
            .own_threats = their_threats & ~move,
            .their_threats = threats_of(own | move, empty() ^ move),
            .discs = discs + 1};
  }
};

}  // namespace tabuleiro::lig4
