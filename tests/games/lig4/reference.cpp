#include "reference.hpp"

#include <algorithm>

namespace tabuleiro::lig4 {
namespace {

int plain_alpha_beta(const Board& board, int alpha, int beta) {
  const int discs = board.disc_count();
  if (board.is_over()) {
    return board.is_won() ? (discs + 1) / 2 - 22 : 0;
  }
  if ((board.threats(board.mover()) & board.landings()) != 0) {
    return 21 - discs / 2;
  }
  for (const Column column : centre_outwards) {
    if (alpha < beta && board.has_room(column)) {
      alpha = std::max(alpha, -plain_alpha_beta(board.after(column), -beta, -alpha));
    }
  }
  return alpha;
}

}  // namespace

int reference_score(const Board& board) {
  return plain_alpha_beta(board, -22, 22);
}

int reference_score(const Board& board, Column column) {
  return -reference_score(board.after(column));
}

Board random_quiet_board(int discs, Chance& chance) {
  Board board;
  for (int failures = 0; board.disc_count() < discs;) {
    const Column column{chance.below(column_count)};
    const Board next = board.has_room(column) ? board.after(column) : board;
    if (next != board && (next.threats(next.mover()) & next.landings()) == 0) {
      board = next;
    } else if (++failures % 100 == 0) {
      board = {};
    }
  }
  return board;
}

}  // namespace tabuleiro::lig4
