#include <limits>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "club/lobby/lobby_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

/// Deserted tables pile up for ever, so the list ends at this many of them.
constexpr int tables_a_page = 300;
/// More tables than one user's share lets them make in an hour.
constexpr int most_pages = 64;
constexpr int most_seeks_read = 1000;

std::string select_seeks(std::string_view where) {
  return sql_for<club::Seek>(
             "SELECT seeks.key, {columns}, user_id, seeks.name, nickname, owner_id IS NOT NULL"
             " FROM seeks LEFT JOIN players USING (user_id) WHERE ",
             "seeks")
      .append(where);
}

club::Seek seek_in(const Rows& row) {
  club::FairList::Key key = 0;
  club::Seek seek{.seeker = {.kind = OccupantKind::person}};
  Occupant& who = seek.seeker;
  row.read(key, seek, who.user, who.name, who.nickname, who.bot_account);
  return seek;
}

class SqlLobby final : public club::LobbyStore {
public:
  explicit SqlLobby(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::TableSummary> listed(TableStatus status, Time active_since,
                                         club::FairList list) override {
    TableKey last = std::numeric_limits<TableKey>::max();
    int deserted = 0;
    for (int page = 0, rows = tables_a_page;
         page < most_pages && rows == tables_a_page && deserted < tables_a_page; ++page) {
      Rows row = connection_.query(
          "SELECT table_key, maker_id, active_at + 1000 * clock_turn FROM ("
          "  SELECT table_key, active_at FROM live_tables"
          "  WHERE listed = 1 AND status = ? AND table_key < ? ORDER BY table_key DESC LIMIT ?"
          " ) AS newest JOIN tables ON key = table_key ORDER BY table_key DESC",
          status, last, tables_a_page);
      for (rows = 0; !list.is_full() && row.next(); ++rows) {
        last = row.key(0);
        if (row.time(2) < active_since) {
          ++deserted;
        } else {
          list.offer(last, row.key(1));
        }
      }
    }
    std::vector<club::TableSummary> tables;
    for (const TableKey key : list.keys()) {
      tables.push_back(summary(key));
    }
    return tables;
  }

  std::vector<club::OwnTable> tables_of(UserId user, int most) override {
    std::vector<club::OwnTable> tables;
    Rows row = connection_.query(
        "SELECT table_key, sum(1 << seat), max((to_act >> seat) & 1) AS my_turn"
        " FROM seats JOIN live_tables USING (table_key)"
        " WHERE user_id = ? AND ended_at IS NULL AND departed = 0"
        " GROUP BY table_key ORDER BY my_turn DESC, table_key DESC LIMIT ?",
        user, most);
    while (row.next()) {
      club::OwnTable own{.table = summary(row.key(0)), .my_turn = row.flag(2)};
      for (Seat seat = 0; seat < max_seats; ++seat) {
        if ((row.integer(1) >> seat & 1) != 0) {
          own.mine.insert(seat);
        }
      }
      tables.push_back(std::move(own));
    }
    Rows among_bots = connection_.query(
        "SELECT key FROM tables WHERE maker_id = ? AND among_bots = 1 AND ending IS NULL"
        " ORDER BY key DESC LIMIT ?",
        user, most);
    while (among_bots.next()) {
      tables.push_back({summary(among_bots.key(0))});
    }
    return tables;
  }

  void put_seek(const club::Seek& seek, Time expiry) override {
    connection_.require_locks(club::Locks().seeks(seek.terms.game));
    if (connection_.execute(
            "UPDATE seeks SET expires_at = ?, table_id = nullif(?, '') WHERE public_id = ?", expiry,
            seek.table, seek.id) == 1) {
      return;
    }
    connection_.require_locks(club::Locks().user(seek.seeker.user));
    if (const auto replaced =
            connection_.query("SELECT public_id FROM seeks WHERE user_id = ?", seek.seeker.user)
                .one<std::string>()) {
      erase_seek(*replaced);
    }
    // Selecting the user stores nothing for one who was just removed.
    static const std::string sql = sql_for<club::Seek>(
        "INSERT INTO seeks ({columns}, user_id, name, expires_at)"
        " SELECT {values}, id, ?, ? FROM users WHERE id = ?");
    connection_.execute(sql.c_str(), seek, seek.seeker.name, expiry, seek.seeker.user);
  }

  std::optional<club::Seek> find_seek(const std::string& id) override {
    static const std::string sql = select_seeks("public_id = ?");
    Rows row = connection_.query(sql.c_str(), id);
    return row.next() ? std::optional(seek_in(row)) : std::nullopt;
  }

  std::optional<club::Seek> find_rival(const club::Seek& seek, Time now) override {
    static const std::string sql = select_seeks(sql_for<club::SeekTerms>(
        "expires_at > ? AND table_id IS NULL AND user_id <> ? AND ({columns}) = ({values})"
        " ORDER BY seeks.key LIMIT 1",
        "seeks"));
    Rows row = connection_.query(sql.c_str(), now, seek.seeker.user, seek.terms);
    return row.next() ? std::optional(seek_in(row)) : std::nullopt;
  }

  std::vector<club::Seek> waiting_seeks(Time now, club::FairList list) override {
    static const std::string sql =
        select_seeks("expires_at > ? AND table_id IS NULL ORDER BY seeks.key DESC LIMIT ?");
    std::unordered_map<club::FairList::Key, club::Seek> found;
    Rows row = connection_.query(sql.c_str(), now, most_seeks_read);
    while (!list.is_full() && row.next()) {
      const club::Seek& seek = found[row.key(0)] = seek_in(row);
      list.offer(row.key(0), seek.seeker.user);
    }
    std::vector<club::Seek> seeks;
    for (const club::FairList::Key key : list.keys()) {
      seeks.push_back(std::move(found.at(key)));
    }
    return seeks;
  }

  void erase_seek(const std::string& id) override {
    if (const auto seek = find_seek(id)) {
      connection_.require_locks(club::Locks().seeks(seek->terms.game));
      connection_.execute("DELETE FROM seeks WHERE public_id = ?", id);
    }
  }

  void erase_seeks_expired_by(const std::string& game, Time time) override {
    connection_.require_locks(club::Locks().seeks(game));
    connection_.execute("DELETE FROM seeks WHERE expires_at <= ? AND game = ?", time, game);
  }

  void note_online(const std::vector<UserId>& players, Time at) override {
    constexpr InEachDialect note{
        .sqlite =
            "UPDATE players SET seen_at = ?2"
            " WHERE user_id IN (SELECT value FROM json_each('[' || ?1 || ']'))",
        .postgres =
            "UPDATE players SET seen_at = ?2 WHERE key IN (SELECT key FROM players"
            " WHERE user_id = ANY (string_to_array(?1, ',')::bigint[])"
            " FOR NO KEY UPDATE SKIP LOCKED)"};
    connection_.execute(connection_.in_dialect(note), fmt::to_string(fmt::join(players, ",")), at);
  }

private:
  club::TableSummary summary(TableKey key) {
    static const std::string sql = sql_for<club::TableSummary>(
        "SELECT {columns} FROM tables JOIN live_tables ON table_key = key WHERE key = ?");
    club::TableSummary table =
        connection_.query(sql.c_str(), key).one<club::TableSummary>().value();
    table.seats = stored_seats(connection_, key);
    return table;
  }

  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::LobbyStore> make_sql_lobby(SqlConnection& connection) {
  return std::make_unique<SqlLobby>(connection);
}

}  // namespace tabuleiro::storage
