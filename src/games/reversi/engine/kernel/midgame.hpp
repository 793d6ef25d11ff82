#pragma once

#include "games/reversi/engine/kernel/evaluator.hpp"
#include "games/reversi/engine/kernel/prelude.hpp"

namespace tabuleiro::reversi {

/// Principal-variation search to a fixed depth, with ProbCut. Scores are in eighths and fail soft,
/// and a pass takes no depth.
template <class Isa>
class Midgame {
public:
  explicit Midgame(const Workbench& bench)
      : table_(bench.table), meter_(bench.meter), evaluator_(bench.evaluation) {}

  int evaluate(Position position) {
    meter_.count();
    return evaluator_.evaluate(position);
  }

  int search(Position position, int depth, int alpha, int beta) {
    if (depth == 0) {
      return evaluate(position);
    }
    meter_.count();
    const Bitboard moves = Isa::legal(position);
    if (moves == 0) [[unlikely]] {
      const bool is_over = Isa::legal(position.passed()) == 0;
      return is_over ? Evaluator<Isa>::score_finished(position)
                     : -search(position.passed(), depth, -beta, -alpha);
    }
    return depth == 1 ? search_frontier(position, moves, beta)
                      : search_interior(position, moves, depth, alpha, beta);
  }

  /// Whether `test` expects the score to be at least `beta` (+1), below it (-1), or cannot say (0).
  int predict(Position position, ShallowTest test, int beta) {
    const int guess = evaluate(position);
    const int high = beta + test.margin;
    const int low = beta - 1 - test.margin;
    if (test.depth == 0) {
      return static_cast<int>(guess >= high) - static_cast<int>(guess <= low);
    }
    // Only the side that the guess falls on is worth testing.
    if (guess >= beta) {
      return search(position, test.depth, high - 1, high) >= high ? 1 : 0;
    }
    return search(position, test.depth, low, low + 1) <= low ? -1 : 0;
  }

private:
  /// One move from the horizon, where sorting would cost as much as searching.
  int search_frontier(Position position, Bitboard moves, int beta) {
    Bitboard& refutation = refutations_[position.empties()];
    int best = -beyond_eighths;
    for (const Bitboard region : {refutation | corners, ~(x_squares | c_squares), ~Bitboard{0}}) {
      for (Bitboard left = moves & region; left != 0; left &= left - 1) {
        const int square = std::countr_zero(left);
        best = std::max(best, -evaluate(position.after(square, Isa::flips(position, square))));
        if (best >= beta) {
          refutation = only({square});
          return best;
        }
      }
      moves &= ~region;
    }
    return best;
  }

  int search_interior(Position position, Bitboard moves, int depth, int alpha, int beta) {
    if (meter_.must_halt()) {
      return 0;
    }
    const Table::Key key = table_.key_of(position);
    const Table::Entry known = Table::find(key);
    if (known.draft >= depth) {
      if (known.lower >= beta || known.lower == known.upper) {
        return known.lower;
      }
      if (known.upper <= alpha) {
        return known.upper;
      }
    }
    if (beta == alpha + 1) {
      const int outlook = predict(position, midgame_test(depth, position.empties()), beta);
      if (outlook != 0) {
        return outlook > 0 ? beta : alpha;
      }
    }

    const std::uint64_t nodes_before = meter_.nodes();
    // ProbCut's search may have left a move.
    const int hint = known.move != no_move ? known.move : Table::find(key).move;
    const BestMove best = search_moves(position, moves, hint, depth, alpha, beta);
    if (!meter_.halted()) {
      Table::Entry news{.draft = static_cast<std::uint8_t>(depth)};
      if (best.score > alpha) {
        news.lower = best.score;
        news.move = best.square;
      }
      if (best.score < beta) {
        news.upper = best.score;
      }
      table_.store(key, news, meter_.nodes() - nodes_before);
    }
    return best.score;
  }

  BestMove search_moves(Position position, Bitboard moves, int hint, int depth, int alpha,
                        int beta) {
    BestMove best{-beyond_eighths};
    if (hint != no_move && (moves & only({hint})) != 0) {
      const Position next = position.after(hint, Isa::flips(position, hint));
      best = {-search(next, depth - 1, -beta, -alpha), hint};
      if (best.score >= beta) {
        return best;
      }
      moves ^= only({hint});
    }
    MoveList list;
    rank_moves(position, moves, depth, alpha, list);
    for (int tried = 0; list.size() > 0 && best.score < beta; ++tried) {
      const Move move = list.take_best();
      const int floor = std::max(alpha, best.score);
      const int score = best.square == no_move ? -search(move.next, depth - 1, -beta, -floor)
                                               : search_later_move(move, tried, depth, floor, beta);
      best.consider(score, move.square);
    }
    return best;
  }

  /// Expects the move to be no better than `alpha`, and looks closer only if it is.
  int search_later_move(const Move& move, int tried, int depth, int alpha, int beta) {
    // So near the horizon, a move's promise is the evaluation that ProbCut would start from.
    if (depth <= deepest_static_test + 1 &&
        move.promise + midgame_test(depth - 1, move.next.empties()).margin <= alpha) {
      return alpha;
    }
    // A move late in the order must first come close in a shallower search.
    if (depth >= 4 && tried >= 2) {
      const int low = alpha - eighths_per_disc;
      if (-search(move.next, depth - 3, -low - 1, -low) <= low) {
        return alpha;
      }
    }
    const int score = -search(move.next, depth - 1, -alpha - 1, -alpha);
    if (score <= alpha || score >= beta) {
      return score;
    }
    return -search(move.next, depth - 1, -beta, -alpha);
  }

  void rank_moves(Position position, Bitboard moves, int depth, int alpha, MoveList& list) {
    const int lookahead = std::max(depth - 6, 0) / 3;
    const int hopeless = alpha - 8 * eighths_per_disc;
    for (; moves != 0; moves &= moves - 1) {
      const int square = std::countr_zero(moves);
      const Position next = position.after(square, Isa::flips(position, square));
      if (depth > 2) {
        Table::prefetch(table_.key_of(next));
      }
      list.add(square, next, -search(next, lookahead, -beyond_eighths, -hopeless));
    }
  }

  Table& table_;
  Meter& meter_;
  Evaluator<Isa> evaluator_;
  /// By the number of empty squares, the move that last cut the frontier short.
  std::array<Bitboard, square_count + 1> refutations_{};
};

}  // namespace tabuleiro::reversi
