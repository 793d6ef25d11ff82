#include "club/ladder/ladder_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

// Joins `bots` to `owners`, for the bot accounts that the ladder admits.
#define TABULEIRO_ADMITTED_BOTS                                                            \
  " JOIN players AS owners ON owners.user_id = bots.owner_id"                              \
  " AND NOT EXISTS (SELECT 1 FROM users"                                                   \
  "  WHERE users.id IN (bots.user_id, bots.owner_id) AND banned_at IS NOT NULL)"           \
  " AND EXISTS (SELECT 1 FROM ladder WHERE class_id = '' OR class_id IN (SELECT public_id" \
  "  FROM class_members JOIN classes ON classes.key = class_key"                           \
  "  WHERE class_members.user_id = bots.owner_id))"

namespace tabuleiro::storage {
namespace {

/// In the columns of a `Climber`.
std::string select_climbers(std::string_view where) {
  return sql_for<club::LadderRung>(
             "SELECT {columns}, bots.nickname, bots.owner_id, owners.nickname, owners.name,"
             " coalesce(ladder_use.bytes, 0), ladder_use.at, bots.seen_at,"
             " EXISTS (SELECT 1 FROM seats JOIN tables ON tables.key = table_key"
             "  WHERE seats.user_id = bots.user_id AND ended_at IS NULL"
             "  AND (tables.ladder = 1 OR tournament IS NOT NULL))"
             " FROM rungs JOIN players AS bots ON bots.user_id = rungs.user_id"  //
             TABULEIRO_ADMITTED_BOTS
             " LEFT JOIN ladder_use ON ladder_use.user_id = bots.owner_id WHERE ",
             "rungs")
      .append(where);
}

class SqlLadder final : public club::LadderStore {
public:
  explicit SqlLadder(SqlConnection& connection) : connection_(connection) {}

  club::LadderSettings settings() override {
    return connection_.query("SELECT paused, class_id FROM ladder")
        .one<club::LadderSettings>()
        .value();
  }

  void put_settings(const club::LadderSettings& chosen) override {
    require_ladder();
    connection_.execute("UPDATE ladder SET paused = ?, class_id = ?", chosen);
  }

  bool admits(UserId bot) override {
    return connection_.scalar("SELECT count(*) FROM players AS bots" TABULEIRO_ADMITTED_BOTS
                              " WHERE bots.user_id = ?",
                              bot) > 0;
  }

  std::vector<UserId> insiders() override {
    return connection_
        .query(
            "WITH members AS (SELECT user_id FROM class_members JOIN classes ON key = class_key"
            "  WHERE public_id = (SELECT class_id FROM ladder))"
            " SELECT user_id FROM members"
            " UNION SELECT user_id FROM players WHERE owner_id IN (SELECT user_id FROM members)"
            " UNION SELECT id FROM users WHERE admin = 1")
        .all<UserId>();
  }

  std::optional<club::LadderRung> rung(UserId bot, const std::string& game) override {
    static const std::string sql =
        sql_for<club::LadderRung>("SELECT {columns} FROM rungs WHERE user_id = ? AND game = ?");
    return connection_.query(sql.c_str(), bot, game).one<club::LadderRung>();
  }

  void put_rung(const club::LadderRung& changed) override {
    require_ladder(changed.user_id);
    static const std::string sql = sql_for<club::LadderRung>(
        "INSERT INTO rungs ({columns}) VALUES ({values})"
        " ON CONFLICT (user_id, game) DO UPDATE SET {excluded}");
    connection_.execute(sql.c_str(), changed);
  }

  std::vector<club::Climber> entrants() override {
    static const std::string sql = select_climbers(
        "entered = 1 AND EXISTS (SELECT 1 FROM tokens WHERE tokens.user_id = bots.user_id)");
    return connection_.query(sql.c_str()).all<club::Climber>();
  }

  std::vector<club::Climber> climbers_of(const std::string& game) override {
    static const std::string sql = select_climbers(
        "rungs.game = ? AND (entered = 1 OR rungs.wins + rungs.draws + rungs.losses > 0)");
    return connection_.query(sql.c_str(), game).all<club::Climber>();
  }

  void reset(const std::string& game, double rating, double deviation) override {
    require_ladder();
    connection_.execute(
        "UPDATE rungs SET rating = ?, deviation = ?, wins = 0, draws = 0, losses = 0,"
        " games_until_mark = 0 WHERE game = ?",
        rating, deviation, game);
    connection_.execute("DELETE FROM ladder_games WHERE game = ?", game);
  }

  club::Spending spending() override {
    return connection_.query("SELECT bytes, at FROM ladder").one<club::Spending>().value();
  }

  void put_spending(const club::Spending& spent) override {
    require_ladder();
    connection_.execute("UPDATE ladder SET bytes = ?, at = ?", spent);
  }

  club::Spending use_by(UserId owner) override {
    return connection_.query("SELECT bytes, at FROM ladder_use WHERE user_id = ?", owner)
        .one<club::Spending>()
        .value_or(club::Spending{});
  }

  void put_use_by(UserId owner, const club::Spending& use) override {
    require_ladder(owner);
    connection_.execute(
        "INSERT INTO ladder_use (user_id, bytes, at) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET bytes = excluded.bytes, at = excluded.at",
        owner, use);
  }

  void add_game(TableKey table, const std::string& game, int most_listed) override {
    require_ladder();
    connection_.execute("UPDATE tables SET mined = 1, explored = 1 WHERE key = ?", table);
    connection_.execute("INSERT INTO ladder_games (table_key, game) VALUES (?, ?)", table, game);
    connection_.execute(
        "DELETE FROM ladder_games WHERE game = ?1 AND table_key NOT IN ("
        "  SELECT table_key FROM ladder_games WHERE game = ?1 ORDER BY table_key DESC LIMIT ?2)"
        " AND NOT EXISTS (SELECT 1 FROM live_tables"
        "  WHERE live_tables.table_key = ladder_games.table_key)",
        game, most_listed);
  }

  std::optional<club::LadderGame> find_game(TableKey table) override {
    Rows row = connection_.query(
        "SELECT public_id, created_at, ending, table_key IS NOT NULL,"
        " coalesce(changes, '[]') FROM tables LEFT JOIN ladder_games ON table_key = key"
        " WHERE key = ? AND ladder = 1",
        table);
    if (!row.next()) {
      return std::nullopt;
    }
    club::LadderGame game;
    row.read(game.id, game.started_at, game.ending, game.counts, game.changes);
    game.seats = connection_
                     .query(
                         "SELECT kind, bot_level, user_id, owner_id, nickname, score FROM seats"
                         " LEFT JOIN players USING (user_id) WHERE table_key = ? ORDER BY seat",
                         table)
                     .all<club::LadderSeat>();
    return game;
  }

  void put_changes(TableKey table, const std::vector<int>& changes) override {
    require_ladder();
    connection_.execute("UPDATE ladder_games SET changes = ? WHERE table_key = ?", changes, table);
  }

  std::vector<club::LadderGame> listed_games(const std::string& game) override {
    const auto keys =
        connection_
            .query("SELECT table_key FROM ladder_games WHERE game = ? ORDER BY table_key DESC",
                   game)
            .all<TableKey>();
    std::vector<club::LadderGame> games;
    games.reserve(keys.size());
    for (const TableKey key : keys) {
      games.push_back(find_game(key).value());
    }
    return games;
  }

  // The conditions of these two are that of the index `tables_on_the_ladder`, word for word.

  int count_running() override {
    return static_cast<int>(
        connection_.scalar("SELECT count(*) FROM tables WHERE ladder = 1 AND ending IS NULL"));
  }

  std::vector<UserId> owners_playing() override {
    return connection_
        .query(
            "SELECT owner_id FROM seats JOIN players USING (user_id)"
            " WHERE table_key IN (SELECT key FROM tables WHERE ladder = 1 AND ending IS NULL)")
        .all<UserId>();
  }

private:
  void require_ladder(UserId user = nobody) {
    connection_.require_locks(club::Locks().ladder().user(user));
  }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::LadderStore> make_sql_ladder(SqlConnection& connection) {
  return std::make_unique<SqlLadder>(connection);
}

}  // namespace tabuleiro::storage
