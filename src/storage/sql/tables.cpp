#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "club/tables/table_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

bool is_departure(EntryKind kind) {
  return kind == EntryKind::resignation || kind == EntryKind::walkover ||
         kind == EntryKind::no_show;
}

std::string with_commas(const std::vector<std::int64_t>& keys) {
  return fmt::to_string(fmt::join(keys, ","));
}

int bits_of(SeatSet seats) {
  int bits = 0;
  for (const Seat seat : seats.list()) {
    bits |= 1 << seat;
  }
  return bits;
}

class SqlTables final : public club::TableStore {
public:
  explicit SqlTables(SqlConnection& connection) : connection_(connection) {}

  TableKey insert(const TableRecord& record) override {
    static const std::string sql = sql_for<TableRecord>(
        "INSERT INTO tables ({columns}, among_bots) VALUES ({values}, ?) RETURNING key");
    const TableKey key = connection_.scalar(sql.c_str(), record, record.is_among_bots());
    connection_.count_as_locked(club::Locks().table(key));
    for (Seat seat = 0; seat < std::ssize(record.seats); ++seat) {
      put_seat(key, seat, record.seats[seat]);
    }
    return key;
  }

  std::optional<TableRecord> find(const std::string& id) override {
    static const std::string sql =
        sql_for<TableRecord>("SELECT key, {columns} FROM tables WHERE public_id = ?");
    Rows row = connection_.query(sql.c_str(), id);
    if (!row.next()) {
      return std::nullopt;
    }
    TableRecord record;
    row.read(record.key, record);
    record.seats = stored_seats(connection_, record.key);
    record.entries = whole_log(record.key);
    return record;
  }

  std::vector<club::TableVersion> versions(const std::vector<TableKey>& keys) override {
    // Each takes its list of keys in a way of its own: as JSON, or as an array.
    constexpr InEachDialect select_versions{
        .sqlite =
            "SELECT * FROM table_versions"
            " WHERE key IN (SELECT value FROM json_each('[' || ? || ']'))",
        .postgres =
            "SELECT * FROM table_versions"
            " WHERE key = ANY (string_to_array(?, ',')::bigint[])"};
    std::unordered_map<TableKey, club::TableVersion> found;
    Rows row = connection_.query(connection_.in_dialect(select_versions), with_commas(keys));
    while (row.next()) {
      found[row.key(0)] = {row.integer(1), row.integer(2), row.integer(3)};
    }
    std::vector<club::TableVersion> in_order(keys.size());
    std::ranges::transform(keys, in_order.begin(), [&](TableKey key) { return found[key]; });
    return in_order;
  }

  bool write_change(TableKey key, const Change& change) override {
    connection_.require_locks(
        club::Locks().table(key).user(change.newcomer ? change.newcomer->user : nobody));
    static const std::string sql = sql_for<Entry>(
        "INSERT INTO entries (table_key, number, {columns}) VALUES (?, ?, {values})"
        " ON CONFLICT DO NOTHING");
    int number = change.first_number;
    for (const Entry& entry : change.entries) {
      // A log has no gaps, so only the first entry can collide.
      if (connection_.execute(sql.c_str(), key, number++, entry) == 0) {
        return false;
      }
      if (entry.kind == EntryKind::leave) {
        // Or their lines would seem to be those of whoever sits there next.
        connection_.execute("UPDATE chat_lines SET seat = NULL WHERE table_key = ? AND seat = ?",
                            key, entry.seat);
      }
      if (is_departure(entry.kind)) {
        connection_.execute("UPDATE seats SET departed = 1 WHERE table_key = ? AND seat = ?", key,
                            entry.seat);
      }
    }
    if (change.newcomer) {
      put_seat(key, change.entries.front().seat, *change.newcomer);
    }
    if (change.conclusion) {
      conclude(key, *change.conclusion, change.entries.back().at);
    }
    if (change.progress) {
      put_progress(key, *change.progress);
    }
    return true;
  }

  void put_progress(TableKey key, const TableProgress& progress) override {
    if (progress.status == TableStatus::over) {
      connection_.execute("DELETE FROM live_tables WHERE table_key = ?", key);
      return;
    }
    // SQLite rewrites the index of every column that is set, and most moves change no indexed one.
    if (!progress.due &&
        connection_.execute("UPDATE live_tables SET to_act = ?, active_at = ?, deadline = ?"
                            " WHERE table_key = ? AND status = ? AND due IS NULL",
                            bits_of(progress.to_act), progress.active_at, progress.deadline, key,
                            progress.status) == 1) {
      return;
    }
    const auto write = [&](const char* sql) {
      return connection_.execute(sql, key, progress.status, bits_of(progress.to_act),
                                 progress.active_at, progress.deadline, progress.due);
    };
    const int updated = write(
        "UPDATE live_tables SET status = ?2, to_act = ?3, active_at = ?4, deadline = ?5, due = ?6"
        " WHERE table_key = ?1");
    if (updated == 0) {
      write(
          "INSERT INTO live_tables (table_key, listed, status, to_act, active_at, deadline, due)"
          " SELECT key, listed, ?2, ?3, ?4, ?5, ?6 FROM tables WHERE key = ?1");
    }
    if (progress.due && !uptime().seen_at) {
      connection_.require_locks(club::Locks().uptime());
      connection_.execute("UPDATE uptime SET seen_at = ?", progress.active_at);
    }
  }

  int count_running_among_bots(UserId maker) override {
    return static_cast<int>(connection_.scalar(
        "SELECT count(*) FROM tables WHERE maker_id = ? AND among_bots = 1 AND ending IS NULL",
        maker));
  }

  std::vector<std::string> finished_of(UserId user, const std::string& after, int most) override {
    std::vector<std::string> ids;
    Rows row = connection_.query(
        "SELECT public_id FROM tables WHERE key IN (SELECT DISTINCT table_key FROM seats"
        " WHERE user_id = ? AND ended_at IS NOT NULL"
        " AND table_key > COALESCE((SELECT key FROM tables WHERE public_id = ?), 0)"
        " ORDER BY table_key LIMIT ?) ORDER BY key",
        user, after, most);
    while (row.next()) {
      ids.push_back(row.text(0));
    }
    return ids;
  }

  std::vector<std::string> unfinished_of(UserId user) override {
    std::vector<std::string> ids;
    Rows row = connection_.query(
        "SELECT DISTINCT public_id FROM seats JOIN tables ON key = table_key"
        " WHERE user_id = ? AND ended_at IS NULL",
        user);
    while (row.next()) {
      ids.push_back(row.text(0));
    }
    return ids;
  }

  std::vector<std::string> made_without_a_seat(UserId maker) override {
    return connection_
        .query(
            "SELECT public_id FROM tables"
            " WHERE maker_id = ? AND ending IS NULL AND host_seat IS NULL AND tournament IS NULL",
            maker)
        .all<std::string>();
  }

  club::DueTables due(club::DueMark after, Time until, int most) override {
    club::DueTables found;
    Rows row = connection_.query(
        "SELECT public_id, due, table_key FROM live_tables JOIN tables ON key = table_key"
        " WHERE due >= ?1 AND due <= ?3 AND (due > ?1 OR table_key > ?2)"
        " ORDER BY due, table_key LIMIT ?4",
        after.due, after.key, until, most);
    while (row.next()) {
      found.ids.push_back(row.text(0));
      if (std::ssize(found.ids) == most) {
        found.stopped_at = club::DueMark{row.time(1), row.key(2)};
      }
    }
    return found;
  }

  bool postpone(TableKey key, Time due_by, Time until) override {
    connection_.require_locks(club::Locks().table(key));
    return connection_.execute(
               "UPDATE live_tables SET due = CASE WHEN deadline < ?3 THEN deadline ELSE ?3 END"
               " WHERE table_key = ?1 AND due <= ?2",
               key, due_by, until) == 1;
  }

  void note_seen(const std::vector<TableKey>& keys, Seat seat, Time at) override {
    constexpr InEachDialect note{
        .sqlite =
            "UPDATE seats SET seen_at = ?2"
            " WHERE table_key IN (SELECT value FROM json_each('[' || ?1 || ']'))"
            " AND seat = ?3 AND ended_at IS NULL",
        .postgres =
            "UPDATE seats SET seen_at = ?2 WHERE (table_key, seat) IN ("
            " SELECT table_key, seat FROM seats"
            " WHERE table_key = ANY (string_to_array(?1, ',')::bigint[])"
            " AND seat = ?3 AND ended_at IS NULL FOR NO KEY UPDATE SKIP LOCKED)"};
    if (!keys.empty()) {
      connection_.execute(connection_.in_dialect(note), with_commas(keys), at, seat);
    }
  }

  void note_seen_everywhere(const std::vector<UserId>& users, Time at) override {
    constexpr InEachDialect note{
        .sqlite =
            "UPDATE seats SET seen_at = ?2"
            " WHERE user_id IN (SELECT value FROM json_each('[' || ?1 || ']'))"
            " AND ended_at IS NULL",
        .postgres =
            "UPDATE seats SET seen_at = ?2 WHERE (table_key, seat) IN ("
            " SELECT table_key, seat FROM seats"
            " WHERE user_id = ANY (string_to_array(?1, ',')::bigint[])"
            " AND ended_at IS NULL FOR NO KEY UPDATE SKIP LOCKED)"};
    if (!users.empty()) {
      connection_.execute(connection_.in_dialect(note), with_commas(users), at);
    }
  }

  std::vector<club::SeatSighting> sightings(const std::vector<TableKey>& keys) override {
    constexpr InEachDialect select{
        .sqlite =
            "SELECT table_key, seat, seen_at FROM seats"
            " WHERE table_key IN (SELECT value FROM json_each('[' || ?1 || ']'))"
            " AND seen_at IS NOT NULL",
        .postgres =
            "SELECT table_key, seat, seen_at FROM seats"
            " WHERE table_key = ANY (string_to_array(?1, ',')::bigint[])"
            " AND seen_at IS NOT NULL"};
    std::vector<club::SeatSighting> found;
    Rows row = connection_.query(connection_.in_dialect(select), with_commas(keys));
    while (row.next()) {
      found.push_back({row.key(0), row.integer(1), row.time(2)});
    }
    return found;
  }

  std::optional<Time> clock() override {
    Rows row = connection_.query(connection_.in_dialect(
        {.sqlite = "SELECT NULL",
         .postgres = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint"}));
    return row.next() && !row.is_null(0) ? std::optional(row.time(0)) : std::nullopt;
  }

  club::Uptime uptime() override {
    Rows row = connection_.query("SELECT seen_at, downtime FROM uptime");
    if (!row.next()) {
      throw std::runtime_error("the store has lost its account of downtime");
    }
    club::Uptime found;
    row.read(found.seen_at, found.downtime);
    return found;
  }

  void put_uptime(const club::Uptime& uptime) override {
    connection_.require_locks(club::Locks().uptime());
    connection_.execute("UPDATE uptime SET seen_at = ?, downtime = ?", uptime.seen_at,
                        uptime.downtime);
  }

  std::map<TableKey, std::vector<Entry>> entries_from(
      const std::map<TableKey, int>& first_numbers) override {
    constexpr InEachDialect wanted_entries{
        .sqlite =
            " FROM json_each('{' || ? || '}') AS wanted CROSS JOIN entries"
            " WHERE table_key = CAST(wanted.key AS INTEGER) AND number >= wanted.value"
            " ORDER BY table_key, number",
        // The inner ORDER BY keeps the planner from ever reading all entries to join them.
        .postgres =
            " FROM json_each_text(('{' || ? || '}')::json) AS wanted, LATERAL ("
            "  SELECT * FROM entries"
            "  WHERE table_key = wanted.key::bigint AND number >= wanted.value::bigint"
            "  ORDER BY number) AS entries"
            " ORDER BY table_key, number"};
    static const std::string select = sql_for<Entry>("SELECT table_key, {columns}");
    static const std::string for_sqlite = select + wanted_entries.sqlite;
    static const std::string for_postgres = select + wanted_entries.postgres;
    std::vector<std::string> members;
    members.reserve(first_numbers.size());
    for (const auto& [key, number] : first_numbers) {
      members.push_back(fmt::format("\"{}\":{}", key, number));
    }
    std::map<TableKey, std::vector<Entry>> entries;
    Rows row = connection_.query(connection_.in_dialect({for_sqlite.c_str(), for_postgres.c_str()}),
                                 fmt::to_string(fmt::join(members, ",")));
    while (row.next()) {
      TableKey key = row.key(0);
      row.read(key, entries[key].emplace_back());
    }
    return entries;
  }

private:
  std::vector<Entry> whole_log(TableKey key) {
    static const std::string sql =
        sql_for<Entry>("SELECT number, {columns} FROM entries WHERE table_key = ? ORDER BY number");
    std::vector<Entry> entries;
    Rows row = connection_.query(sql.c_str(), key);
    for (int expected = 0; row.next(); ++expected) {
      int number = 0;
      row.read(number, entries.emplace_back());
      if (number != expected) {
        throw std::runtime_error("a stored log has a gap");
      }
    }
    return entries;
  }

  void put_seat(TableKey key, Seat seat, const Occupant& occupant) {
    static const std::string sql = sql_for<Occupant>(
        "INSERT INTO seats (table_key, seat, {columns}) VALUES (?, ?, {values})"
        " ON CONFLICT (table_key, seat) DO UPDATE SET {excluded}, departed = 0");
    connection_.execute(sql.c_str(), key, seat, occupant);
  }

  void conclude(TableKey key, const Conclusion& conclusion, Time at) {
    connection_.execute("UPDATE tables SET ending = ? WHERE key = ?", conclusion.ending, key);
    if (conclusion.scores.empty()) {
      connection_.execute("UPDATE seats SET ended_at = ? WHERE table_key = ?", at, key);
    }
    for (Seat seat = 0; seat < std::ssize(conclusion.scores); ++seat) {
      // With the user in the subquery's WHERE, the planner might go through all of their games.
      connection_.execute(
          "UPDATE seats SET ended_at = ?3, score = ?4, counts = ("
          "  SELECT CASE count(*) FILTER (WHERE held.user_id = seats.user_id) WHEN 1 THEN 1"
          "  ELSE 0 END FROM seats AS held JOIN tables ON key = held.table_key"
          "  WHERE held.table_key = ?1 AND opening <> 'position')"
          " WHERE table_key = ?1 AND seat = ?2",
          key, seat, at, conclusion.scores[seat]);
    }
  }

  SqlConnection& connection_;
};

}  // namespace

std::vector<Occupant> stored_seats(SqlConnection& connection, TableKey key) {
  static const std::string sql = sql_for<Occupant>(
      "SELECT {columns}, nickname, owner_id IS NOT NULL"
      " FROM seats LEFT JOIN players USING (user_id) WHERE table_key = ? ORDER BY seat",
      "seats");
  std::vector<Occupant> seats;
  for (Rows row = connection.query(sql.c_str(), key); row.next();) {
    Occupant& who = seats.emplace_back();
    row.read(who, who.nickname, who.bot_account);
  }
  return seats;
}

std::unique_ptr<club::TableStore> make_sql_tables(SqlConnection& connection) {
  return std::make_unique<SqlTables>(connection);
}

}  // namespace tabuleiro::storage
