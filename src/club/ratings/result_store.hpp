#pragma once

#include <map>

#include "club/ratings/glicko.hpp"
#include "table/record.hpp"

namespace tabuleiro::club {

/// How a game ended for a user who held exactly one of its seats.
struct UserResult {
  UserId user = nobody;
  bool registered = false;
  std::string game;
  bool rated = false;
  Score score = Score::draw;
  Setup options;
};

/// A player's rating in one game, as their last rated game left it.
struct DatedRating {
  Rating rating;
  Time at;
};

/// What tells whether a win at a table was one over the bots.
struct BotGame {
  /// Of the built-in bots that had a seat of their own.
  std::vector<int> bot_levels;
  /// A hint was given, or a move was taken back.
  bool had_help = false;
};

/// The part of a `Store` that says who played what, and holds the ratings.
class ResultStore {
public:
  virtual ~ResultStore() = default;

  /// Empty unless the table's game was played to an end.
  virtual std::vector<UserResult> at_table(TableKey table) = 0;
  virtual std::vector<UserResult> of_user(UserId user) = 0;

  /// Whether any two seats hold a player and their bot account, or two of their bot accounts.
  virtual bool seats_have_one_owner(TableKey table) = 0;
  /// False if the table was not rated.
  virtual bool unrate(TableKey table) = 0;
  virtual std::optional<DatedRating> rating(UserId user, const std::string& game) = 0;
  /// Stores the rating that `table` gave, having moved it by `change` points.
  virtual void put_rating(const UserResult& result, TableKey table, const DatedRating& rating,
                          double change) = 0;

  virtual void note_hint(const std::string& table_id) = 0;
  virtual BotGame as_bot_game(TableKey table) = 0;
  /// Keeps the higher of `level` and the one that is stored.
  virtual void raise_level_beaten(UserId user, const std::string& ruleset, int level) = 0;
  /// By the ruleset's id.
  virtual std::map<std::string, int> levels_beaten(UserId user) = 0;
  virtual void erase_levels_beaten(UserId user) = 0;
};

}  // namespace tabuleiro::club
