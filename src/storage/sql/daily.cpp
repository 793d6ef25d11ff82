#include <tuple>

#include "club/daily/daily_store.hpp"
#include "storage/sql/store.hpp"

// One challenge's scores, named `score`, each beside its user and their player, if any.
#define TABULEIRO_DAILY_SCORES                                         \
  " FROM daily_scores AS score JOIN users ON users.id = score.user_id" \
  " LEFT JOIN players ON players.user_id = users.id"                   \
  " WHERE score.game = ?1 AND score.day = ?2"
#define TABULEIRO_DAILY_IS_LISTED \
  " (players.nickname IS NOT NULL AND players.owner_id IS NULL AND users.banned_at IS NULL)"
#define TABULEIRO_SELECT_DAILY_BEST                                          \
  "SELECT score.user_id, players.nickname, score.merit, score.streak, CASE " \
  "WHEN" TABULEIRO_DAILY_IS_LISTED " THEN 1 ELSE 0 END" TABULEIRO_DAILY_SCORES

namespace tabuleiro::storage {
namespace {

class SqlDaily final : public club::DailyStore {
public:
  explicit SqlDaily(SqlConnection& connection) : connection_(connection) {}

  std::optional<club::StoredDeal> deal(const club::DailyKey& key) override {
    Rows row = connection_.query(
        "SELECT rules_version, setting, seed, par, proof FROM daily_deals"
        " WHERE game = ? AND day = ?",
        key);
    if (!row.next()) {
      return std::nullopt;
    }
    club::StoredDeal stored;
    auto& [setting, seed, par, proof] = stored.deal;
    row.read(stored.rules_version, setting, seed, par, proof);
    return stored;
  }

  void add_deal(const club::DailyKey& key, const club::StoredDeal& dealt) override {
    connection_.require_locks(club::Locks::whole_club());
    const auto& [setting, seed, par, proof] = dealt.deal;
    connection_.execute(
        "INSERT INTO daily_deals (game, day, rules_version, setting, seed, par, proof)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        key, dealt.rules_version, setting, seed, par, proof);
  }

  void erase_days_before(int day) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("DELETE FROM daily_scores WHERE day < ?", day);
    connection_.execute("DELETE FROM daily_deals WHERE day < ?", day);
  }

  void offer(const club::DailyKey& key, UserId user, int merit, Time at) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        "INSERT INTO daily_scores (game, day, user_id, merit, at, streak)"
        " SELECT ?1, ?2, id, ?4, ?5, 1 FROM users WHERE id = ?3"
        " ON CONFLICT (user_id, game, day) DO UPDATE SET merit = excluded.merit, at = excluded.at"
        " WHERE (excluded.merit, daily_scores.at) > (daily_scores.merit, excluded.at)",
        key, user, merit, at);
    const auto before = best_of({key.game, key.day - 1}, user);
    lengthen_streak(key, user, before ? before->streak + 1 : 1);
  }

  void move_to_player(UserId guest, UserId player) override {
    connection_.require_locks(club::Locks().user(guest).user(player));
    std::vector<std::tuple<club::DailyKey, int, Time, int>> scores;
    for (Rows row = connection_.query(
             "SELECT game, day, merit, at, streak FROM daily_scores WHERE user_id = ? ORDER BY day",
             guest);
         row.next();) {
      scores.emplace_back(club::DailyKey{row.text(0), row.integer(1)}, row.integer(2), row.time(3),
                          row.integer(4));
    }
    for (const auto& [key, merit, at, streak] : scores) {
      offer(key, player, merit, at);
      lengthen_streak(key, player, streak);
    }
    connection_.execute("DELETE FROM daily_scores WHERE user_id = ?", guest);
  }

  std::vector<club::DailyBest> leaders(const club::DailyKey& key, int most) override {
    return connection_
        .query(TABULEIRO_SELECT_DAILY_BEST
               " AND" TABULEIRO_DAILY_IS_LISTED
               " ORDER BY score.merit DESC, score.at, score.user_id LIMIT ?3",
               key, most)
        .all<club::DailyBest>();
  }

  std::optional<club::DailyBest> best_of(const club::DailyKey& key, UserId user) override {
    return connection_.query(TABULEIRO_SELECT_DAILY_BEST " AND score.user_id = ?3", key, user)
        .one<club::DailyBest>();
  }

  int count_ahead_of(const club::DailyKey& key, UserId user) override {
    return static_cast<int>(connection_.scalar(
        "SELECT count(*)" TABULEIRO_DAILY_SCORES " AND" TABULEIRO_DAILY_IS_LISTED
        " AND (-score.merit, score.at, score.user_id) < (SELECT -merit, at, user_id"
        " FROM daily_scores WHERE user_id = ?3 AND game = ?1 AND day = ?2)",
        key, user));
  }

private:
  /// The next day may have a score already, as a day takes tries for a while after its end.
  void lengthen_streak(const club::DailyKey& key, UserId user, int streak) {
    for (const int later : {0, 1}) {
      connection_.execute(
          "UPDATE daily_scores SET streak = ?4"
          " WHERE game = ?1 AND day = ?2 AND user_id = ?3 AND streak < ?4",
          key.game, key.day + later, user, streak + later);
    }
  }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::DailyStore> make_sql_daily(SqlConnection& connection) {
  return std::make_unique<SqlDaily>(connection);
}

}  // namespace tabuleiro::storage
