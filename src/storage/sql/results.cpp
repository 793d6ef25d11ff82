#include "club/ratings/result_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

std::vector<club::UserResult> results_in(Rows row) {
  std::vector<club::UserResult> results;
  while (row.next()) {
    club::UserResult& result = results.emplace_back();
    row.read(result.user, result.registered, result.game, result.rated, result.score,
             result.options);
  }
  return results;
}

class SqlResults final : public club::ResultStore {
public:
  explicit SqlResults(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::UserResult> at_table(TableKey table) override {
    return results_in(connection_.query(
        "SELECT user_id, nickname IS NOT NULL, game, rated, score, setup"
        " FROM seats JOIN tables ON tables.key = table_key LEFT JOIN players USING (user_id)"
        " WHERE table_key = ? AND counts = 1 AND user_id IS NOT NULL ORDER BY seat",
        table));
  }

  std::vector<club::UserResult> of_user(UserId user) override {
    return results_in(connection_.query(
        "SELECT user_id, nickname IS NOT NULL, game, rated, score, setup"
        " FROM seats JOIN tables ON tables.key = table_key LEFT JOIN players USING (user_id)"
        " WHERE user_id = ? AND counts = 1",
        user));
  }

  bool seats_have_one_owner(TableKey table) override {
    return connection_.scalar(
               "SELECT count(*) - count(DISTINCT coalesce(owner_id, user_id))"
               " FROM seats JOIN players USING (user_id) WHERE table_key = ?",
               table) > 0;
  }

  bool unrate(TableKey table) override {
    connection_.require_locks(club::Locks().table(table));
    return connection_.execute(
               "UPDATE tables SET rated = 0, reseatings = reseatings + 1 WHERE key = ? AND rated = "
               "1",
               table) == 1;
  }

  std::optional<club::DatedRating> rating(UserId user, const std::string& game) override {
    Rows row = connection_.query(
        "SELECT rating, deviation, volatility, at FROM ratings WHERE user_id = ? AND game = ?",
        user, game);
    if (!row.next()) {
      return std::nullopt;
    }
    return club::DatedRating{{row.real(0), row.real(1), row.real(2)}, row.time(3)};
  }

  void put_rating(const club::UserResult& result, TableKey table, const club::DatedRating& rating,
                  double change) override {
    connection_.require_locks(club::Locks().user(result.user));
    const auto& [value, deviation, volatility] = rating.rating;
    connection_.execute(
        "INSERT INTO ratings (user_id, game, rating, deviation, volatility, at)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (user_id, game)"
        " DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, at = ?6",
        result.user, result.game, value, deviation, volatility, rating.at);
    connection_.execute(
        "UPDATE players SET best_rating = (SELECT max(rating) FROM ratings WHERE user_id = ?1)"
        " WHERE user_id = ?1",
        result.user);
    connection_.execute(
        "INSERT INTO rating_changes (user_id, game, table_key, rating, change, at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        result.user, result.game, table, value, change, rating.at);
  }

  void note_hint(const std::string& table_id) override {
    const TableKey key = connection_.scalar("SELECT key FROM tables WHERE public_id = ?", table_id);
    connection_.require_locks(club::Locks().table(key));
    connection_.execute("UPDATE tables SET hinted = 1 WHERE key = ? AND hinted = 0", key);
  }

  club::BotGame as_bot_game(TableKey table) override {
    club::BotGame played;
    Rows row = connection_.query(
        "SELECT bot_level, hinted = 1"
        "  OR EXISTS (SELECT 1 FROM entries WHERE table_key = ?1 AND kind = 'takeback')"
        " FROM tables JOIN seats ON table_key = key WHERE key = ?1 AND seats.kind = 'bot'",
        table);
    while (row.next()) {
      row.read(played.bot_levels.emplace_back(), played.had_help);
    }
    return played;
  }

  void raise_level_beaten(UserId user, const std::string& ruleset, int level) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        "INSERT INTO levels_beaten (user_id, game, level) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, game) DO UPDATE SET level = excluded.level"
        " WHERE levels_beaten.level < excluded.level",
        user, ruleset, level);
  }

  std::map<std::string, int> levels_beaten(UserId user) override {
    std::map<std::string, int> levels;
    Rows row = connection_.query("SELECT game, level FROM levels_beaten WHERE user_id = ?", user);
    while (row.next()) {
      levels[row.text(0)] = row.integer(1);
    }
    return levels;
  }

  void erase_levels_beaten(UserId user) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute("DELETE FROM levels_beaten WHERE user_id = ?", user);
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::ResultStore> make_sql_results(SqlConnection& connection) {
  return std::make_unique<SqlResults>(connection);
}

}  // namespace tabuleiro::storage
