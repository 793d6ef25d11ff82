#pragma once

#include "club/ratings/climb.hpp"
#include "club/ratings/profile_store.hpp"
#include "club/services/services.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {

/// A rating with a greater deviation than this is only a first guess.
inline constexpr double provisional_deviation = 110;

struct RatingRecord {
  Rating now;
  /// Oldest first.
  std::vector<RatingPoint> history;
};

struct Profile {
  Player player;
  /// By game id, for the games in which the player has a rating.
  std::map<std::string, RatingRecord, std::less<>> ratings;
  Climb climb;
  /// The viewer's results against the player. Nothing for a stranger, or in one's own profile.
  std::optional<Tally> head_to_head;
  /// See `Online`.
  Time seen_at;
};

/// What the game at a table did to its players' ratings.
struct TableRatings {
  std::vector<RatingChange> changes;
  /// The game was rated, and moved no rating because it ended before both had moved.
  bool too_short = false;
};

/// What anyone may know about players. Deviations include the time since the last rated game.
/// A player's name is given only to them, and a bot's also to its owner. Any other `viewer` gets
/// the nickname in its place.
class Profiles {
public:
  static constexpr int longest_history = 200;

  explicit Profiles(Services& services) : services_(services) {}

  void search(const User& viewer, const PlayerQuery& query, Reply<Page<ListedPlayer>> reply);
  void find(const User& viewer, const std::string& nickname, Reply<Profile> reply);
  void past_games(const std::string& nickname, Slice slice, Reply<Page<PastGame>> reply);
  /// `user` may be a guest, or nobody.
  void climb(UserId user, Reply<Climb> reply);
  /// `table` is needed only during the call.
  void ratings_at(const Table& table, Reply<TableRatings> reply);

private:
  Services& services_;
};

}  // namespace tabuleiro::club
