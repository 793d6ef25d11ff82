#pragma once

#include <functional>
#include <vector>

#include "games/reversi/board.hpp"
#include "games/reversi/engine/kernel.hpp"
#include "games/reversi/engine/passes.hpp"
#include "games/reversi/verdict.hpp"

namespace tabuleiro::reversi {

inline Position position_of(const Board& board) {
  return {board.discs(board.mover()), board.discs(opponent_of(board.mover()))};
}

/// The moves of the position being thought about, in the order that the passes so far give them.
/// Each pass starts from that order and those scores. One that the meter halts returns false, and
/// leaves the verdict as it was unless it had found a better best move.
class Root {
public:
  /// Is told that the margin is proven to lie between two bounds.
  using OnBounds = std::function<void(int at_least, int at_most)>;

  /// Looks one move ahead. The mover must be able to play. The best `lines` moves get scores.
  Root(Position position, int lines, Searcher& searcher, const Meter& meter);

  bool run(Pass pass, const OnBounds& on_bounds = {});

  Verdict verdict() const;

private:
  struct Line {
    Square square;
    Position next;
    /// In eighths. Only a guess beyond the first `lines_`.
    int score = 0;
  };
  using Lines = std::vector<Line>;

  /// Each brings the best of the lines from `first` on to `first`, with its score.
  void pick_by_estimate(Lines::iterator first, int depth);
  void pick_by_margin(Lines::iterator first, Certainty certainty, const OnBounds& on_bounds);

  int estimate_around_last_score(const Line& line, int depth);

  Searcher& searcher_;
  const Meter& meter_;
  Lines moves_;
  int lines_;
  int depth_ = 1;
  bool exact_ = false;
};

}  // namespace tabuleiro::reversi
