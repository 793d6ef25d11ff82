#pragma once

#include <boost/describe/class.hpp>

#include "base/time.hpp"
#include "base/user.hpp"
#include "game/daily.hpp"

namespace tabuleiro::club {

/// Names one challenge. Days are counted as `puzzle_day` does.
struct DailyKey {
  std::string game;
  int day = 0;

  auto operator<=>(const DailyKey&) const = default;
};
BOOST_DESCRIBE_STRUCT(DailyKey, (), (game, day))

struct StoredDeal {
  int rules_version = 1;
  DailyDeal deal;
};

/// A user's best try.
struct DailyBest {
  UserId user = nobody;
  /// Empty for a guest.
  std::string nickname;
  /// The score, negated where the lowest wins.
  int merit = 0;
  /// The days in a row, up to this one, on which the user has scored in this game.
  int streak = 0;
  /// Whether others see it: it is by a person who has signed up and is not banned.
  bool is_listed = false;
};
BOOST_DESCRIBE_STRUCT(DailyBest, (), (user, nickname, merit, streak, is_listed))

/// The part of a `Store` that holds the daily challenges. Of equal merits, the earlier is better.
class DailyStore {
public:
  virtual ~DailyStore() = default;

  virtual std::optional<StoredDeal> deal(const DailyKey& key) = 0;
  /// Leaves alone a deal that is there. This and the next require the whole club.
  virtual void add_deal(const DailyKey& key, const StoredDeal& dealt) = 0;
  /// With their scores.
  virtual void erase_days_before(int day) = 0;

  /// Keeps the better of this and what the user has, and counts the day in their streak. Does
  /// nothing for a user who is gone.
  virtual void offer(const DailyKey& key, UserId user, int merit, Time at) = 0;
  /// Offers the guest's as the player's, who keeps the longer streak, and erases them.
  virtual void move_to_player(UserId guest, UserId player) = 0;

  /// The first of those that are listed.
  virtual std::vector<DailyBest> leaders(const DailyKey& key, int most) = 0;
  virtual std::optional<DailyBest> best_of(const DailyKey& key, UserId user) = 0;
  /// How many that are listed are better than the user's.
  virtual int count_ahead_of(const DailyKey& key, UserId user) = 0;
};

}  // namespace tabuleiro::club
