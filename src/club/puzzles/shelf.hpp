#pragma once

#include "club/puzzles/standing.hpp"
#include "game/analyst.hpp"
#include "game/catalogue.hpp"
#include "game/puzzle.hpp"

namespace tabuleiro::club {

struct MinedPuzzle;

/// A puzzle as it stands for one user. It holds the answer, so only parts of it may be sent.
struct SetPuzzle {
  std::string game;
  const Analyst* analyst = nullptr;
  Puzzle puzzle;
  GridView view;
  bool is_daily = false;
  /// For a missed win, the table where it happened, and how many of the club's days ago.
  std::string table_id;
  std::optional<int> missed_days_ago;
  /// Whether the user's first try is behind them.
  bool tried = false;
  /// At any try; the day's puzzle must have been solved today.
  bool solved = false;
};

struct PuzzleOverview {
  struct Count {
    int puzzles = 0;
    int tried = 0;
  };

  /// Of the built-in puzzles, by game id.
  std::map<std::string, Count> games;
  std::optional<SetPuzzle> daily;
  Time day_ends_at;
  /// The latest first.
  std::vector<SetPuzzle> missed_wins;
};

/// The built-in puzzles and the club's missed wins, as one user finds them at one time. It only
/// reads, inside the store's transaction.
class PuzzleShelf {
public:
  static constexpr int missed_wins_listed = 8;

  PuzzleShelf(Store& store, const Catalogue& catalogue, UserId user, Time now)
      : store_(store), catalogue_(catalogue), user_(user), now_(now) {}

  /// `id` may be "daily". Refuses with `not_found`.
  Result<SetPuzzle> find(const std::string& id) const;
  /// Refuses a game that has no puzzles.
  Result<SetPuzzle> next(const std::string& game) const;
  PuzzleOverview overview() const;
  PuzzleStanding standing() const { return puzzle_standing_of(store_, user_, now_); }

private:
  const Puzzle* daily() const;
  SetPuzzle set(std::string_view game, const Analyst& analyst, const Puzzle& puzzle) const;
  SetPuzzle set(std::string_view game, const Analyst& analyst, const MinedPuzzle& mined) const;

  Store& store_;
  const Catalogue& catalogue_;
  UserId user_;
  Time now_;
};

}  // namespace tabuleiro::club
