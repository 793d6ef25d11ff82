#pragma once

#include <algorithm>
#include <bit>

#include "game/chance.hpp"
#include "game/grid_view.hpp"
#include "games/reversi/board.hpp"

namespace tabuleiro::reversi {

/// An unfinished game of random moves, with so many squares left.
inline Board played_board(int empties, Chance& chance) {
  Board board;
  while (std::popcount(board.empty_squares()) > empties) {
    board = board.after({chance.pick(list_cells(board.playable()))});
    if (board.is_over()) {
      board = Board();
    }
  }
  return board;
}

/// Discs strewn anywhere, as no game would leave them, in any proportion. It is not over.
inline Board strewn_board(int empties, Chance& chance) {
  while (true) {
    Bitboard filled = ~Bitboard{0};
    while (std::popcount(~filled) < empties) {
      filled &= ~only({chance.below(square_count)});
    }
    const Bitboard half = chance.next();
    const Bitboard other_half = chance.next();
    const Bitboard own = chance.pick(std::array{half, half & other_half, half | other_half});
    const Board board(chance.below(2), filled & own, filled & ~own);
    if (!board.is_over()) {
      return board;
    }
  }
}

inline Board any_board(int empties, Chance& chance) {
  return chance.below(2) == 0 ? played_board(empties, chance) : strewn_board(empties, chance);
}

/// The final margin of `seat` under perfect play, by plain alpha-beta.
inline int perfect_margin(const Board& board, Seat seat, int alpha = -square_count,
                          int beta = square_count) {
  if (board.mover() != seat) {
    return -perfect_margin(board, board.mover(), -beta, -alpha);
  }
  if (board.is_over()) {
    return board.final_margin();
  }
  for (Bitboard left = board.playable(); left != 0 && alpha < beta; left &= left - 1) {
    const Board next = board.after({std::countr_zero(left)});
    alpha = std::max(alpha, perfect_margin(next, seat, alpha, beta));
  }
  return alpha;
}

}  // namespace tabuleiro::reversi
