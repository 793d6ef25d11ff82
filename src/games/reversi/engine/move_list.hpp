#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "games/reversi/engine/position.hpp"

namespace tabuleiro::reversi {

struct Move {
  Position next;
  int square;
  /// The higher, the sooner it is tried.
  int promise;
};

/// The moves of one position. Most searches end after a move or two, so the list is not sorted but
/// picked from.
class MoveList {
public:
  void add(int square, Position next, int promise = 0) {
    moves_[size_++] = {next, square, promise};
  }

  int size() const { return size_; }
  Move* begin() { return moves_.data(); }
  Move* end() { return moves_.data() + size_; }

  /// Removes the most promising move. The list must not be empty.
  Move take_best() {
    // With the index in the low bits the choice is a plain maximum, which needs no branch.
    int best = moves_[0].promise * square_count;
    for (int index = 1; index < size_; ++index) {
      best = std::max(best, moves_[index].promise * square_count + index);
    }
    return std::exchange(moves_[best & (square_count - 1)], moves_[--size_]);
  }

private:
  std::array<Move, square_count> moves_;
  int size_ = 0;
};

/// The best of the moves that have been tried.
struct BestMove {
  int score;
  int square = no_move;

  void consider(int other_score, int other_square) {
    if (other_score > score) {
      score = other_score;
      square = other_square;
    }
  }
};

}  // namespace tabuleiro::reversi
