#pragma once

#include <boost/describe/enum.hpp>

#include "core/analyst.hpp"

namespace tabuleiro::study {

/// By how much of the mover's chances a move gave away.
enum class Verdict { best, good, inaccuracy, mistake, blunder };
BOOST_DESCRIBE_ENUM(Verdict, best, good, inaccuracy, mistake, blunder)

struct ReviewedMove {
  Seat seat = 0;
  ScoredAction played;
  /// The move played itself, if none was better.
  ScoredAction best;
  Verdict verdict = Verdict::best;
};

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
  bool is_complete = false;
  /// Nothing until the review is complete, or if no move decided the game.
  std::optional<TurningPoint> turning_point;
};

/// `scores` has an entry for each of `positions`, which are one more than the actions of `log`.
Review make_review(const std::vector<Position>& positions, const std::vector<std::string>& log,
                   const std::vector<std::optional<Scores>>& scores);

}  // namespace tabuleiro::study
