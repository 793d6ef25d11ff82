#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "base/time.hpp"
#include "base/user.hpp"
#include "club/ratings/result_store.hpp"

namespace tabuleiro::club {

/// All that one user has made of one puzzle.
struct PuzzleAttempt {
  std::string puzzle;
  std::string game;
  int puzzle_rating = 0;
  /// With no wrong move and no look at the solution before. Only this is rated.
  bool solved_first = false;
  /// At any try.
  bool solved = false;
  /// What the first try did to the user's rating.
  int change = 0;
  Time first_at;
  Time last_at;
};
BOOST_DESCRIBE_STRUCT(PuzzleAttempt, (),
                      (puzzle, game, puzzle_rating, solved_first, solved, change, first_at,
                       last_at))

struct PuzzleStreak {
  /// Puzzles of any game solved in a row at the first try, and the most that it has been.
  int run = 0;
  int best_run = 0;
  /// The day's puzzle was solved on each of `days` days up to `last_day`, counted from 1970.
  int days = 0;
  int last_day = 0;
};
BOOST_DESCRIBE_STRUCT(PuzzleStreak, (), (run, best_run, days, last_day))

/// The part of a `Store` that holds what users have made of puzzles. Writing requires the user.
class PuzzleStore {
public:
  virtual ~PuzzleStore() = default;

  virtual std::optional<PuzzleAttempt> attempt(UserId user, const std::string& puzzle) = 0;
  /// In the order of their first tries.
  virtual std::vector<PuzzleAttempt> attempts(UserId user) = 0;
  /// When the user last played each puzzle of `game` that they have tried, by its id.
  virtual std::map<std::string, Time> tried(UserId user, const std::string& game) = 0;
  virtual void put_attempt(UserId user, const PuzzleAttempt& attempt) = 0;

  /// By game id.
  virtual std::map<std::string, DatedRating> ratings(UserId user) = 0;
  virtual void put_rating(UserId user, const std::string& game, const DatedRating& rating) = 0;

  /// All zeros for a newcomer.
  virtual PuzzleStreak streak(UserId user) = 0;
  virtual void put_streak(UserId user, const PuzzleStreak& streak) = 0;

  virtual void erase_all_of(UserId user) = 0;
};

}  // namespace tabuleiro::club
