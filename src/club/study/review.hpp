#pragma once

#include <boost/describe/enum.hpp>

#include "game/analyst.hpp"

namespace tabuleiro::club::study {

/// By what a move gave away: chances, pieces of the final margin, or moves of resistance.
enum class Verdict { best, good, inaccuracy, mistake, blunder };
BOOST_DESCRIBE_ENUM(Verdict, best, good, inaccuracy, mistake, blunder)

struct ReviewedMove {
  Seat seat = 0;
  ScoredAction played;
  /// The move played itself, if none was better.
  ScoredAction best;
  Verdict verdict = Verdict::best;
};

/// How `move.played` compares with `move.best`.
Verdict verdict_of(const ReviewedMove& move, Scale scale);

/// Whether the review would rather have seen a move worth `one` than one worth `other`.
bool is_better(const Worth& one, const Worth& other);

enum class TurningKind { lost_the_game, missed_the_win };
BOOST_DESCRIBE_ENUM(TurningKind, lost_the_game, missed_the_win)

struct TurningPoint {
  /// In the log, from 0.
  int index = 0;
  TurningKind kind = TurningKind::lost_the_game;

  bool operator==(const TurningPoint&) const = default;
};

/// Whatever rests on a position that is not scored yet is missing.
struct Review {
  /// For each position, the first seat's expected result, from 0 to 1000.
  std::vector<std::optional<int>> chances;
  std::vector<std::optional<ReviewedMove>> moves;
  /// The positions that stay unscored even in a complete review.
  std::vector<int> withheld;
  bool is_complete = false;
  /// Nothing until every position is scored, or if no move decided the game.
  std::optional<TurningPoint> turning_point;
};

/// For each position of a line, its scores if they are known.
using LineScores = std::vector<std::optional<Scores>>;

struct ScoredGame {
  /// One more than the actions of `log`.
  std::vector<Position> positions;
  std::vector<std::string> log;
  LineScores scores;
  Scale scale = Scale::speed;
  std::optional<EarlyEnd> early_end;
  /// The positions whose scores the review must not use.
  std::vector<int> withheld;
  /// So many first moves were nobody's choice, and are not judged.
  int opening_length = 0;
};

Review make_review(ScoredGame game);

}  // namespace tabuleiro::club::study
