#pragma once

#include "frontends/othello/strength.hpp"
#include "games/reversi/rules.hpp"
#include "games/reversi/thinker.hpp"

namespace tabuleiro::othello {

using Seconds = std::chrono::duration<double>;

struct Choice {
  reversi::Square square;
  /// The margin that the mover can expect; a bot does not tell.
  std::optional<int> hundredths;
};

/// Chooses and scores moves in games that are not over.
class Player {
public:
  explicit Player(const Strength& strength)
      : strength_(strength), seeds_(strength.seed), thinker_(strength.table_bytes) {}

  /// Has no effect if the strength has a depth of its own.
  void suggest_depth(int depth) { suggested_depth_ = depth; }

  /// `time` is the most that this move may take.
  Choice choose(const reversi::Rules::State& state, std::optional<Seconds> time,
                const std::stop_token& stop, const reversi::Thinker::Report& report = {});

  /// Scores the best `lines` moves.
  reversi::Verdict weigh(const reversi::Board& board, int lines, const std::stop_token& stop,
                         const reversi::Thinker::Report& report = {});

private:
  int depth_for(const reversi::Board& board) const;

  Strength strength_;
  int suggested_depth_ = Strength::default_depth;
  Chance seeds_;
  reversi::Thinker thinker_;
};

/// What the mover may spend now, if `time_left` must last for `moves`, or for the game if that is
/// 0.
Seconds share_of(Seconds time_left, const reversi::Board& board, int moves = 0);

}  // namespace tabuleiro::othello
