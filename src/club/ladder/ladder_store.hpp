#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/describe/class.hpp>

#include "club/ladder/share.hpp"
#include "table/record.hpp"

namespace tabuleiro::club {

/// What admins choose, for the ladders of all games.
struct LadderSettings {
  bool paused = false;
  /// Empty for the whole club. A ladder whose class is deleted stays closed.
  std::string class_id;

  bool operator==(const LadderSettings&) const = default;
};
BOOST_DESCRIBE_STRUCT(LadderSettings, (), (paused, class_id))

/// One bot account on one game's ladder.
struct LadderRung {
  /// Every so many games, and first of all, a bot meets only built-in levels.
  static constexpr int games_between_marks = 2;

  UserId user_id = nobody;
  std::string game;
  bool entered = false;
  double rating = 0;
  double deviation = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  Seat next_seat = 0;
  int games_until_mark = 0;
  /// When its last game did.
  Time started_at;
  /// How many games in a row it has run out of time in.
  int lapses = 0;
  Time rests_until;

  bool operator==(const LadderRung&) const = default;
};
BOOST_DESCRIBE_STRUCT(LadderRung, (),
                      (user_id, game, entered, rating, deviation, wins, draws, losses, next_seat,
                       games_until_mark, started_at, lapses, rests_until))

/// A rung, with what pairing and the standings need to know of its bot.
struct Climber {
  LadderRung rung;
  std::string nickname;
  UserId owner = nobody;
  std::string owner_nickname;
  std::string owner_name;
  Spending owner_use;
  /// See `Online::has`.
  Time seen_at;
  /// Whether it sits at an unfinished game of a ladder or a tournament.
  bool is_busy = false;
};
BOOST_DESCRIBE_STRUCT(Climber, (),
                      (rung, nickname, owner, owner_nickname, owner_name, owner_use, seen_at,
                       is_busy))

struct LadderSeat {
  OccupantKind kind = OccupantKind::bot;
  int level = 0;
  // `nobody` and empty for a built-in level, and for a bot that was deleted.
  UserId user = nobody;
  UserId owner = nobody;
  std::string nickname;
  std::optional<Score> score;

  bool operator==(const LadderSeat&) const = default;
};
BOOST_DESCRIBE_STRUCT(LadderSeat, (), (kind, level, user, owner, nickname, score))

struct LadderGame {
  std::string id;
  Time started_at;
  std::optional<Ending> ending;
  /// False if the standings were reset since it began.
  bool counts = false;
  /// To the ratings, by seat; empty until it is rated.
  std::vector<int> changes;
  std::vector<LadderSeat> seats;

  bool operator==(const LadderGame&) const = default;
};

/// The part of a `Store` that holds the ladder. Whatever writes requires `Locks::ladder`.
class LadderStore {
public:
  virtual ~LadderStore() = default;

  virtual LadderSettings settings() = 0;
  virtual void put_settings(const LadderSettings& settings) = 0;
  /// Whether it is a bot account, neither it nor its owner is banned, and the owner is in the
  /// ladder's class if it has one. The lists of climbers hold no others.
  virtual bool admits(UserId bot) = 0;
  /// The members of the ladder's class, their bots and the admins.
  virtual std::vector<UserId> insiders() = 0;

  virtual std::optional<LadderRung> rung(UserId bot, const std::string& game) = 0;
  virtual void put_rung(const LadderRung& rung) = 0;
  /// Those of all games that have entered and have a token.
  virtual std::vector<Climber> entrants() = 0;
  /// Those that have entered or have a result.
  virtual std::vector<Climber> climbers_of(const std::string& game) = 0;
  /// Forgets the game's results, and its running games.
  virtual void reset(const std::string& game, double rating, double deviation) = 0;

  virtual Spending spending() = 0;
  virtual void put_spending(const Spending& spending) = 0;
  virtual Spending use_by(UserId owner) = 0;
  virtual void put_use_by(UserId owner, const Spending& use) = 0;

  /// Lists a new table, hides it from the explorer and the search for missed wins, and unlists the
  /// finished games that are not among the newest `most_listed`.
  virtual void add_game(TableKey table, const std::string& game, int most_listed) = 0;
  /// Nothing for a table that is not the ladder's.
  virtual std::optional<LadderGame> find_game(TableKey table) = 0;
  virtual void put_changes(TableKey table, const std::vector<int>& changes) = 0;
  /// The newest first.
  virtual std::vector<LadderGame> listed_games(const std::string& game) = 0;
  virtual int count_running() = 0;
  /// An owner for each seat that a bot account has in a running game.
  virtual std::vector<UserId> owners_playing() = 0;
};

}  // namespace tabuleiro::club
