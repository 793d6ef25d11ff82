#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>
#include <stop_token>
#include <utility>
#include <vector>

#include "game/search/tree.hpp"

namespace tabuleiro::search {

struct Limits {
  /// In moves, from 1 to `max_depth`.
  int depth = max_depth;
  /// The positions that may be visited. Depth 1 is always finished, so there is always an answer.
  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
  /// How far below the best a move may score and still be a candidate. It does not apply to proven
  /// wins and losses.
  Score tolerance = 0;
};

template <class Move>
struct Candidate {
  Move move;
  Score score = 0;
};

/// The findings of the deepest search that was finished.
template <class Move>
struct Analysis {
  /// Every move within the tolerance, best first, with its minimax score at `depth`. Never empty.
  std::vector<Candidate<Move>> candidates;
  int depth = 0;
  /// Whether no deeper search could change the candidates or their scores.
  bool solved = false;
  /// The positions visited at every depth, an unfinished one included.
  std::int64_t nodes = 0;
};

/// One iterative-deepening alpha-beta search. Call it through `analyse`.
template <Tree T>
class AlphaBeta {
public:
  using Position = typename T::Position;
  using Move = typename T::Move;

  AlphaBeta(const Limits& limits, std::stop_token stop) : limits_(limits), stop_(std::move(stop)) {}

  Analysis<Move> deepen(const Position& root) {
    std::vector<Candidate<Move>> ranking;
    for (const Move& move : T::moves(root)) {
      ranking.push_back({move});
    }
    Analysis<Move> analysis;
    for (horizon_ = 1; horizon_ <= limits_.depth && !analysis.solved; ++horizon_) {
      estimated_ = false;
      rank(root, ranking);
      if (abandoned_) {
        break;
      }
      analysis.candidates = tolerable(ranking);
      analysis.depth = horizon_;
      analysis.solved = !estimated_ || is_by_widest_margin(ranking.front().score);
    }
    analysis.nodes = nodes_;
    return analysis;
  }

private:
  /// Looking deeper could find only slower ways to such an end.
  static bool is_by_widest_margin(Score score) {
    return std::abs(score) >= final_score(T::widest_margin, max_depth);
  }

  /// Scores the root's moves and sorts them, which also orders them for the next depth. A move that
  /// is not tolerable gets only an upper bound.
  void rank(const Position& root, std::vector<Candidate<Move>>& ranking) {
    Score alpha = -unbounded;
    for (auto& [move, score] : ranking) {
      score = score_move(root, move, 0, alpha, unbounded);
      alpha = std::max(alpha, lowest_tolerable(score) - 1);
    }
    std::ranges::stable_sort(ranking, std::greater{}, &Candidate<Move>::score);
  }

  std::vector<Candidate<Move>> tolerable(std::vector<Candidate<Move>> ranking) const {
    const Score lowest = lowest_tolerable(ranking.front().score);
    std::erase_if(ranking, [&](const Candidate<Move>& ranked) { return ranked.score < lowest; });
    return ranking;
  }

  Score lowest_tolerable(Score best) const {
    return is_decisive(best) ? best : std::max(best - limits_.tolerance, -max_estimate);
  }

  /// The score of `move` for the side that makes it.
  Score score_move(const Position& position, const Move& move, int ply, Score alpha, Score beta) {
    const Position next = T::after(position, move);
    if (T::mover(next) == T::mover(position)) {
      return score_position(next, ply + 1, alpha, beta);
    }
    return -score_position(next, ply + 1, -beta, -alpha);
  }

  /// Exact when strictly between `alpha` and `beta`, and a bound otherwise. Meaningless once the
  /// search is abandoned.
  Score score_position(const Position& position, int ply, Score alpha, Score beta) {
    if (!spend_node()) {
      return 0;
    }
    if (const std::optional<int> margin = T::margin(position)) {
      return final_score(*margin, ply);
    }
    if (ply == horizon_) {
      estimated_ = true;
      return T::estimate(position);
    }
    Score best = -unbounded;
    for (const Move& move : ordered_moves(position, ply)) {
      best = std::max(best, score_move(position, move, ply, std::max(alpha, best), beta));
      if (best >= beta) {
        refutations_[ply] = move;
        break;
      }
    }
    return best;
  }

  /// A move that refuted one position often refutes its neighbours, so it is tried first.
  auto ordered_moves(const Position& position, int ply) const {
    auto moves = T::moves(position);
    const auto refutation = std::find(moves.begin(), moves.end(), refutations_[ply]);
    if (refutation != moves.end()) {
      std::rotate(moves.begin(), refutation, std::next(refutation));
    }
    return moves;
  }

  /// False once the search must be abandoned.
  bool spend_node() {
    abandoned_ = horizon_ > 1 && (nodes_ >= limits_.nodes || stop_.stop_requested());
    if (!abandoned_) {
      ++nodes_;
    }
    return !abandoned_;
  }

  Limits limits_;
  std::stop_token stop_;
  std::int64_t nodes_ = 0;
  /// The depth being searched.
  int horizon_ = 0;
  /// Whether this depth has needed an estimate.
  bool estimated_ = false;
  bool abandoned_ = false;
  /// By ply, the move that last caused a cut-off.
  std::array<std::optional<Move>, max_depth> refutations_{};
};

/// Searches ever deeper from `root`, an unfinished game, until it is solved, a limit is reached or
/// `stop` is requested. Without a stop, the result depends on the arguments alone.
template <Tree T>
Analysis<typename T::Move> analyse(const typename T::Position& root, const Limits& limits,
                                   std::stop_token stop = {}) {
  assert(!T::margin(root) && limits.depth >= 1 && limits.depth <= max_depth);
  return AlphaBeta<T>(limits, std::move(stop)).deepen(root);
}

}  // namespace tabuleiro::search
