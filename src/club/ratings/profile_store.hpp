#pragma once

#include "club/players/player.hpp"
#include "club/ratings/result_store.hpp"

namespace tabuleiro::club {

/// Names are private, so `name` orders by what others get in their place: the nickname.
enum class PlayerOrder { id, name, nickname, rating };
BOOST_DESCRIBE_ENUM(PlayerOrder, id, name, nickname, rating)

enum class PlayerKind { all, people, bots };
BOOST_DESCRIBE_ENUM(PlayerKind, all, people, bots)

/// A stretch of a long list.
struct Slice {
  std::int64_t offset = 0;
  int limit = 0;
};

struct PlayerQuery {
  /// Part of a nickname, in any case, with or without accents.
  std::string search;
  /// Ratings descend, with the unrated last; the rest ascend. Ties go by id.
  PlayerOrder order = PlayerOrder::id;
  PlayerKind kind = PlayerKind::all;
  /// Whose figures to list. Empty for the totals and each player's best rating.
  std::string game;
  Slice slice;
};

struct ListedPlayer {
  PlayerId id = 0;
  std::string nickname;
  std::string name;
  Tally tally;
  std::optional<DatedRating> rating;
  /// See `Player::owner`.
  std::string owner;
  /// One more than the number of players of the kind asked for with a higher rating. Only for a
  /// rated player, in a list by rating with no search.
  std::optional<std::int64_t> place;
  UserId user_id = nobody;
  /// See `Online`.
  Time seen_at;
};

struct RatingPoint {
  Time at;
  double rating = 0;
  double change = 0;
};

/// What one game did to the rating of the player in a seat.
struct RatingChange {
  Seat seat = 0;
  /// After the game.
  double rating = 0;
  double change = 0;
};

/// A finished game, from one player's side.
struct PastGame {
  std::string table_id;
  std::string game;
  Time ended;
  Ending ending = Ending::rules;
  Score score = Score::draw;
  /// Set for a rated game.
  std::optional<double> rating_change;
  std::vector<Occupant> opponents;
};

template <class Item>
struct Page {
  std::vector<Item> items;
  /// How many there are on all pages.
  std::int64_t total = 0;
};

/// The part of a `Store` that lists players and reads their figures.
class ProfileStore {
public:
  virtual ~ProfileStore() = default;

  /// Leaves out those who are banned.
  virtual Page<ListedPlayer> search(const PlayerQuery& query) = 0;
  /// The ratings after the last `most` rated games, oldest first.
  virtual std::vector<RatingPoint> rating_history(UserId user, const std::string& game,
                                                  int most) = 0;
  /// By seat. A removed player's is erased with them.
  virtual std::vector<RatingChange> rating_changes(TableKey table) = 0;
  /// The games that count, latest first. Never an unfinished one, whose id is a secret.
  virtual Page<PastGame> past_games(UserId user, Slice slice) = 0;
  /// The games that count for both, from the side of `user`. One that both lost is left out, and
  /// one that both won is a draw.
  virtual Tally head_to_head(UserId user, UserId rival) = 0;
  /// See `Online`.
  virtual Time seen_at(UserId player) = 0;
};

}  // namespace tabuleiro::club
