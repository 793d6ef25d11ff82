#include <algorithm>

#include "club/players/player_names.hpp"
#include "club/ratings/profile_store.hpp"
#include "storage/sql/store.hpp"

// Holds for a row of `players` that is of the kind ?2 and is not banned. It reads no more of the
// row than the indexes have.
#define TABULEIRO_IS_LISTED                                                      \
  " AND ?2 IN ('all', CASE WHEN owner_id IS NULL THEN 'people' ELSE 'bots' END)" \
  " AND key NOT IN (SELECT key FROM players WHERE user_id IN ("                  \
  "  SELECT id FROM users WHERE banned_at IS NOT NULL))"

namespace tabuleiro::storage {
namespace {

/// Lists keys by walking an index, so that a page costs little however many players there are.
/// Takes the text sought, the kind, a limit and an offset.
const char* players_in_order(club::PlayerOrder order) {
  switch (order) {
    case club::PlayerOrder::name:
    case club::PlayerOrder::nickname:
      return "SELECT key FROM players WHERE instr(nickname_key, ?1) > 0" TABULEIRO_IS_LISTED
             " ORDER BY nickname_key, id LIMIT ?3 OFFSET ?4";
    case club::PlayerOrder::rating:
      return "SELECT key FROM players WHERE instr(nickname_key, ?1) > 0" TABULEIRO_IS_LISTED
             " ORDER BY best_rating DESC NULLS LAST, id LIMIT ?3 OFFSET ?4";
    case club::PlayerOrder::id:
      break;
  }
  return "SELECT key FROM players WHERE instr(nickname_key, ?1) > 0" TABULEIRO_IS_LISTED
         " ORDER BY id LIMIT ?3 OFFSET ?4";
}

class SqlProfiles final : public club::ProfileStore {
public:
  explicit SqlProfiles(SqlConnection& connection) : connection_(connection) {}

  club::Page<club::ListedPlayer> search(const club::PlayerQuery& query) override {
    const std::string sought = club::search_key(query.search);
    club::Page<club::ListedPlayer> page{.total = count_players(sought, query.kind)};
    // Asking for no more than there are ends the walk at the last match.
    const auto wanted = static_cast<int>(
        std::clamp<std::int64_t>(page.total - query.slice.offset, 0, query.slice.limit));
    if (query.order == club::PlayerOrder::rating && !query.game.empty()) {
      page.items = ranking(sought, query.kind, query.game, {query.slice.offset, wanted});
    } else {
      list(connection_.query(players_in_order(query.order), sought, query.kind, wanted,
                             query.slice.offset),
           query.game, page.items);
    }
    if (query.order == club::PlayerOrder::rating && sought.empty()) {
      give_places(query, page.items);
    }
    return page;
  }

  std::vector<club::RatingPoint> rating_history(UserId user, const std::string& game,
                                                int most) override {
    std::vector<club::RatingPoint> points;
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

  std::vector<club::RatingChange> rating_changes(TableKey table) override {
    std::vector<club::RatingChange> changes;
    Rows row = connection_.query(
        "SELECT seat, rating, change FROM rating_changes JOIN seats USING (table_key, user_id)"
        " WHERE table_key = ? ORDER BY seat",
        table);
    while (row.next()) {
      changes.push_back({row.integer(0), row.real(1), row.real(2)});
    }
    return changes;
  }

  club::Page<club::PastGame> past_games(UserId user, club::Slice slice) override {
    club::Page<club::PastGame> page{
        .total = connection_.scalar("SELECT count(*) FROM seats WHERE user_id = ? AND counts = 1",
                                    user)};
    // The page is chosen first, from the index alone.
    Rows row = connection_.query(
        "SELECT public_id, tables.game, page.ended_at, ending, score, change, table_key, seat FROM "
        "("
        "  SELECT table_key, seat, ended_at FROM seats WHERE user_id = ?1 AND counts = 1"
        "  ORDER BY ended_at DESC, table_key DESC LIMIT ?2 OFFSET ?3) AS page"
        " JOIN seats USING (table_key, seat) JOIN tables ON tables.key = table_key"
        " LEFT JOIN rating_changes USING (table_key, user_id)"
        " ORDER BY page.ended_at DESC, table_key DESC",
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

  club::Tally head_to_head(UserId user, UserId rival) override {
    const auto games_of = [this](UserId id) {
      return connection_.scalar("SELECT wins + losses + draws FROM players WHERE user_id = ?", id);
    };
    if (games_of(user) <= games_of(rival)) {
      return results_against(user, rival);
    }
    const club::Tally theirs = results_against(rival, user);
    return {.wins = theirs.losses, .losses = theirs.wins, .draws = theirs.draws};
  }

  Time seen_at(UserId player) override {
    return Time(
        Millis(connection_.scalar("SELECT seen_at FROM players WHERE user_id = ?", player)));
  }

private:
  /// Reads every game of `user`. SQLite keeps the order of a CROSS JOIN.
  club::Tally results_against(UserId user, UserId rival) {
    return connection_
        .query(
            "SELECT count(*) FILTER (WHERE own.score <> other.score"
            "  AND (own.score = 'win' OR other.score = 'loss')),"
            " count(*) FILTER (WHERE own.score <> other.score"
            "  AND (own.score = 'loss' OR other.score = 'win')),"
            " count(*) FILTER (WHERE own.score = other.score AND own.score <> 'loss')"
            " FROM seats AS own CROSS JOIN seats AS other"
            " WHERE own.table_key = other.table_key AND own.user_id = ? AND own.counts = 1"
            " AND other.user_id = ? AND other.counts = 1",
            user, rival)
        .one<club::Tally>()
        .value();
  }

  /// `players` is the slice that `query` asks for, of a whole ranking.
  void give_places(const club::PlayerQuery& query, std::vector<club::ListedPlayer>& players) {
    for (int row = 0; row < std::ssize(players) && players[row].rating; ++row) {
      const double rating = players[row].rating->rating.value;
      if (row == 0) {
        // A tie may have begun on an earlier page.
        players[row].place = count_rated_above(rating, query.kind, query.game) + 1;
      } else if (rating == players[row - 1].rating->rating.value) {
        players[row].place = players[row - 1].place;
      } else {
        players[row].place = query.slice.offset + row + 1;
      }
    }
  }

  std::int64_t count_rated_above(double rating, club::PlayerKind kind, const std::string& game) {
    if (game.empty()) {
      return connection_.scalar(
          "SELECT count(*) FROM players WHERE best_rating > ?1" TABULEIRO_IS_LISTED, rating, kind);
    }
    return connection_.scalar(
        "SELECT count(*) FROM ratings JOIN players USING (user_id) WHERE rating > "
        "?1" TABULEIRO_IS_LISTED " AND game = ?3",
        rating, kind, game);
  }

  std::int64_t count_players(const std::string& sought, club::PlayerKind kind) {
    if (!sought.empty()) {
      return connection_.scalar(
          "SELECT count(*) FROM players WHERE instr(nickname_key, ?1) > 0" TABULEIRO_IS_LISTED,
          sought, kind);
    }
    const auto count_bots = [this] {
      return connection_.scalar(
          "SELECT count(*) FROM players JOIN users ON users.id = user_id"
          " WHERE owner_id IS NOT NULL AND banned_at IS NULL");
    };
    if (kind == club::PlayerKind::bots) {
      return count_bots();
    }
    const std::int64_t all = connection_.scalar(
        "SELECT (SELECT count(*) FROM players) - count(*) FROM players"
        " WHERE user_id IN (SELECT id FROM users WHERE banned_at IS NOT NULL)");
    return kind == club::PlayerKind::all ? all : all - count_bots();
  }

  /// Those who are rated in `game`, and then the rest.
  std::vector<club::ListedPlayer> ranking(const std::string& sought, club::PlayerKind kind,
                                          const std::string& game, club::Slice slice) {
    std::vector<club::ListedPlayer> players;
    list(connection_.query("SELECT key FROM ratings JOIN players USING (user_id) WHERE "
                           "instr(nickname_key, ?1) > 0" TABULEIRO_IS_LISTED
                           " AND game = ?3 ORDER BY rating DESC, id LIMIT ?4 OFFSET ?5",
                           sought, kind, game, slice.limit, slice.offset),
         game, players);
    const std::int64_t room = slice.limit - std::ssize(players);
    if (room == 0) {
      return players;
    }
    const std::int64_t rated = connection_.scalar(
        "SELECT count(*) FROM ratings JOIN players USING (user_id) WHERE instr(nickname_key, ?1) > "
        "0" TABULEIRO_IS_LISTED " AND game = ?3",
        sought, kind, game);
    list(connection_.query(
             "SELECT key FROM players WHERE instr(nickname_key, ?1) > 0" TABULEIRO_IS_LISTED
             " AND NOT EXISTS (SELECT 1 FROM ratings WHERE user_id = players.user_id AND game = ?3)"
             " ORDER BY id LIMIT ?4 OFFSET ?5",
             sought, kind, game, room, std::max<std::int64_t>(slice.offset - rated, 0)),
         game, players);
    return players;
  }

  /// Adds the players whose keys are in `keys`, with their figures in `game`.
  void list(Rows keys, const std::string& game, std::vector<club::ListedPlayer>& players) {
    while (keys.next()) {
      Rows row = connection_.query(
          "SELECT id, nickname, name,"
          " (SELECT nickname FROM players AS owners WHERE owners.user_id = players.owner_id),"
          " rating, deviation, volatility, at,"
          " players.wins, players.losses, players.draws, tallies.wins, tallies.losses, "
          "tallies.draws, players.user_id, seen_at"
          " FROM players"
          " LEFT JOIN tallies ON tallies.user_id = players.user_id AND tallies.game = ?2"
          " LEFT JOIN ratings ON ratings.user_id = players.user_id AND ?2 IN ('', ratings.game)"
          " WHERE key = ?1 ORDER BY rating DESC, ratings.game LIMIT 1",
          keys.key(0), game);
      row.next();
      const int wins = game.empty() ? 8 : 11;
      club::ListedPlayer player{.id = row.key(0),
                                .nickname = row.text(1),
                                .name = row.text(2),
                                .tally = {row.key(wins), row.key(wins + 1), row.key(wins + 2)},
                                .owner = row.text(3),
                                .user_id = row.key(14),
                                .seen_at = row.time(15)};
      if (!row.is_null(4)) {
        player.rating = club::DatedRating{{row.real(4), row.real(5), row.real(6)}, row.time(7)};
      }
      players.push_back(std::move(player));
    }
  }

  std::vector<Occupant> opponents_at(TableKey table, Seat own_seat) {
    std::vector<Occupant> seats = stored_seats(connection_, table);
    seats.erase(seats.begin() + own_seat);
    return seats;
  }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::ProfileStore> make_sql_profiles(SqlConnection& connection) {
  return std::make_unique<SqlProfiles>(connection);
}

}  // namespace tabuleiro::storage
