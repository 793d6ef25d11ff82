#include "store/sqlite_profiles.hpp"

#include <algorithm>

#include "club/player_names.hpp"
#include "store/sqlite_tables.hpp"

namespace tabuleiro {
namespace {

constexpr const char* count_matching_players =
    "SELECT count(*) FROM players WHERE instr(name_key, ?1) OR instr(lower(nickname), ?1)";

// The page is chosen first, so that figures are looked up only for the players on it.
constexpr const char* list_matching_players = R"sql(
  WITH page AS (
    SELECT id, nickname, name, user_id, wins, losses, draws, owner_id,
           CASE ?3
             WHEN 'name' THEN name_key
             WHEN 'nickname' THEN lower(nickname)
             WHEN 'rating' THEN -(SELECT max(rating) FROM ratings
                                  WHERE user_id = players.user_id AND ?2 IN ('', game))
           END AS rank
    FROM players WHERE instr(name_key, ?1) OR instr(lower(nickname), ?1)
    ORDER BY rank NULLS LAST, id LIMIT ?4 OFFSET ?5)
  SELECT id, nickname, name,
         iif(?2 = '', page.wins, tallies.wins),
         iif(?2 = '', page.losses, tallies.losses),
         iif(?2 = '', page.draws, tallies.draws),
         rating, deviation, volatility, at, owner_id IS NOT NULL
  FROM page
  LEFT JOIN tallies ON tallies.user_id = page.user_id AND tallies.game = ?2
  LEFT JOIN ratings ON ratings.user_id = page.user_id AND ratings.game = (
    SELECT game FROM ratings WHERE user_id = page.user_id AND ?2 IN ('', game)
    ORDER BY rating DESC LIMIT 1)
  ORDER BY rank NULLS LAST, id
)sql";

}  // namespace

Page<ListedPlayer> SqliteProfiles::search(const PlayerQuery& query) {
  const std::string sought = search_key(query.search);
  Page<ListedPlayer> page{.total = connection_.scalar(count_matching_players, sought)};
  Rows row = connection_.query(list_matching_players, sought, query.game, query.order,
                               query.slice.limit, query.slice.offset);
  while (row.next()) {
    ListedPlayer player{row.key(0), row.text(1), row.text(2), {row.key(3), row.key(4), row.key(5)}};
    if (!row.is_null(6)) {
      player.rating = DatedRating{{row.real(6), row.real(7), row.real(8)}, row.time(9)};
    }
    player.bot_account = row.flag(10);
    page.items.push_back(std::move(player));
  }
  return page;
}

std::vector<RatingPoint> SqliteProfiles::rating_history(UserId user, const std::string& game,
                                                        int most) {
  std::vector<RatingPoint> points;
  Rows row = connection_.query(
      "SELECT at, rating, change FROM rating_changes WHERE user_id = ? AND game = ?"
      " ORDER BY key DESC LIMIT ?",
      user, game, most);
  while (row.next()) {
    points.push_back({row.time(0), row.real(1), row.real(2)});
  }
  std::ranges::reverse(points);
  return points;
}

Page<PastGame> SqliteProfiles::past_games(UserId user, Slice slice) {
  Page<PastGame> page{
      .total = connection_.scalar("SELECT count(*) FROM results WHERE user_id = ?", user)};
  Rows row = connection_.query(
      "SELECT public_id, results.game, ended_at, ending, score, change, table_key, seat"
      " FROM results LEFT JOIN rating_changes USING (table_key, user_id) WHERE user_id = ?"
      " ORDER BY ended_at DESC, table_key DESC LIMIT ? OFFSET ?",
      user, slice.limit, slice.offset);
  while (row.next()) {
    page.items.push_back(
        {.table_id = row.text(0),
         .game = row.text(1),
         .ended = row.time(2),
         .ending = row.named<Ending>(3),
         .score = row.named<Score>(4),
         .rating_change = row.is_null(5) ? std::nullopt : std::optional(row.real(5)),
         .opponents = opponents_at(row.key(6), row.integer(7))});
  }
  return page;
}

std::vector<Occupant> SqliteProfiles::opponents_at(TableKey table, Seat own_seat) {
  std::vector<Occupant> seats = stored_seats(connection_, table);
  seats.erase(seats.begin() + own_seat);
  return seats;
}

}  // namespace tabuleiro
