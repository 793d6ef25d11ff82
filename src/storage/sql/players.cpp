#include <algorithm>

#include "club/players/player_names.hpp"
#include "club/players/player_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

std::string select_players(std::string_view rest) {
  return sql_for<club::Player>("SELECT {columns}, wins, losses, draws, owner_id FROM players ")
      .append(rest);
}

class SqlPlayers final : public club::PlayerStore {
public:
  explicit SqlPlayers(SqlConnection& connection) : connection_(connection) {}

  bool reserve_id(club::PlayerId id) override {
    connection_.require_locks(club::Locks().roster());
    return connection_.execute("INSERT INTO player_ids VALUES (?) ON CONFLICT DO NOTHING", id) == 1;
  }

  club::PlayerId reserve_next_id() override {
    const club::PlayerId id =
        std::max(connection_.scalar("SELECT coalesce(max(id) + 1, 0) FROM player_ids"),
                 connection_.scalar("SELECT lowest_new_player_id FROM club"));
    reserve_id(id);
    return id;
  }

  void raise_lowest_new_id(club::PlayerId id) override {
    connection_.require_locks(club::Locks().roster());
    connection_.execute("UPDATE club SET lowest_new_player_id = ?1 WHERE lowest_new_player_id < ?1",
                        id);
  }

  void insert(const club::Player& player, Time now) override {
    connection_.require_locks(club::Locks().roster().user(player.user_id));
    static const std::string sql = sql_for<club::Player>(
        "INSERT INTO players ({columns}, nickname_key, name_key, registered_at, owner_id)"
        " VALUES ({values}, ?, ?, ?, (SELECT user_id FROM players WHERE nickname = ?))");
    connection_.execute(sql.c_str(), player, club::search_key(player.nickname),
                        club::search_key(player.name), now, player.owner);
    connection_.execute("UPDATE users SET name = ? WHERE id = ?", player.nickname, player.user_id);
    add_statistics(player.user_id, player.statistics);
  }

  void erase(UserId user) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.note_revocation();
    connection_.execute("UPDATE seats SET name = '' WHERE user_id = ?", user);
    connection_.execute("DELETE FROM users WHERE id = ?", user);
  }

  std::optional<club::Player> find(const std::string& nickname) override {
    static const std::string sql = select_players("WHERE nickname = ?");
    Rows row = connection_.query(sql.c_str(), nickname);
    return row.next() ? std::optional(player_in(row)) : std::nullopt;
  }

  std::optional<club::Player> find_earliest_named(const std::string& name) override {
    static const std::string sql =
        select_players("WHERE name_key = ? AND name = ? AND owner_id IS NULL ORDER BY key LIMIT 1");
    Rows row = connection_.query(sql.c_str(), club::search_key(name), name);
    return row.next() ? std::optional(player_in(row)) : std::nullopt;
  }

  std::vector<club::Player> all() override {
    static const std::string sql = select_players("ORDER BY key");
    Rows rows = connection_.query(sql.c_str());
    return players_in(rows);
  }

  std::vector<club::Player> bots_of(UserId owner) override {
    static const std::string sql = select_players("WHERE owner_id = ? ORDER BY key");
    Rows rows = connection_.query(sql.c_str(), owner);
    return players_in(rows);
  }

  void add_statistics(UserId user, const club::Statistics& more) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        "UPDATE players SET wins = wins + ?, losses = losses + ?, draws = draws + ?"
        " WHERE user_id = ?",
        more.total, user);
    for (const auto& [game, tally] : more.by_game) {
      if (tally != club::Tally{}) {
        connection_.execute(
            "INSERT INTO tallies (user_id, game, wins, losses, draws) VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (user_id, game) DO UPDATE SET wins = tallies.wins + ?3,"
            " losses = tallies.losses + ?4, draws = tallies.draws + ?5",
            user, game, tally);
      }
    }
  }

  void note_import(const std::string& digest, Time now) override {
    connection_.require_locks(club::Locks().roster());
    connection_.execute("INSERT INTO imports (digest, at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                        digest, now);
  }

  bool has_import(const std::string& digest) override {
    return connection_.query("SELECT 1 FROM imports WHERE digest = ?", digest).next();
  }

private:
  club::Player player_in(const Rows& row) {
    club::Player player;
    UserId owner_id = nobody;
    row.read(player, player.statistics.total, owner_id);
    Rows tally = connection_.query(
        "SELECT game, wins, losses, draws FROM tallies WHERE user_id = ?", player.user_id);
    while (tally.next()) {
      player.statistics.by_game[tally.text(0)] = {tally.key(1), tally.key(2), tally.key(3)};
    }
    if (owner_id != nobody) {
      Rows owner = connection_.query("SELECT nickname FROM players WHERE user_id = ?", owner_id);
      player.owner = owner.one<std::string>().value_or("");
    }
    return player;
  }

  std::vector<club::Player> players_in(Rows& rows) {
    std::vector<club::Player> players;
    while (rows.next()) {
      players.push_back(player_in(rows));
    }
    return players;
  }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::PlayerStore> make_sql_players(SqlConnection& connection) {
  return std::make_unique<SqlPlayers>(connection);
}

}  // namespace tabuleiro::storage
