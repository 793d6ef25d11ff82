#include "storage/sql/tables.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "storage/sql/stored_terms.hpp"

namespace tabuleiro::storage {
namespace {

Seed seed_from_bytes(const std::string& bytes) {
  Seed seed{};
  if (bytes.size() != seed.size()) {
    throw std::runtime_error("a stored seed has the wrong length");
  }
  std::ranges::copy(bytes, seed.begin());
  return seed;
}

/// From the eleven columns that start at `first`, in the order that `insert` names them.
TableSettings settings_in(const Rows& row, int first) {
  return {.clock = clock_in(row, first),
          .listed = row.flag(first + 3),
          .spectators = row.flag(first + 4),
          .invite_only = row.flag(first + 5),
          .chat = row.flag(first + 6),
          .offers = row.flag(first + 7),
          .host = row.is_null(first + 8) ? std::nullopt : std::optional(row.integer(first + 8)),
          .tournament = row.text(first + 9),
          .no_show = std::chrono::seconds(row.key(first + 10))};
}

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

}  // namespace

std::vector<Occupant> stored_seats(SqlConnection& connection, TableKey key) {
  std::vector<Occupant> seats;
  Rows row = connection.query(
      "SELECT kind, user_id, seats.name, bot_level, nickname, owner_id IS NOT NULL"
      " FROM seats LEFT JOIN players USING (user_id) WHERE table_key = ? ORDER BY seat",
      key);
  while (row.next()) {
    seats.push_back(occupant_in(row));
  }
  return seats;
}

TableKey SqlTables::insert(const TableRecord& record) {
  const TableSettings& settings = record.settings;
  const TableKey key = connection_.scalar(
      "INSERT INTO tables (public_id, game, rules_version, chance_version, setup, seed, created_at,"
      " rated, downtime, imported, clock_initial, clock_increment, clock_turn, listed, spectators,"
      " invite_only, chat, offers, host_seat, tournament, no_show, among_bots, maker_id)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?,"
      " (SELECT id FROM users WHERE id = ?)) RETURNING key",
      record.id, record.game, record.rules_version, record.chance_version, setup_text(record.setup),
      record.seed, record.created, record.rated, record.downtime.count(), record.imported,
      settings.clock.initial.count(), settings.clock.increment.count(), settings.clock.turn.count(),
      settings.listed, settings.spectators, settings.invite_only, settings.chat, settings.offers,
      settings.host, settings.tournament, settings.no_show.count(), record.is_among_bots(),
      record.maker);
  for (Seat seat = 0; seat < std::ssize(record.seats); ++seat) {
    put_seat(key, seat, record.seats[seat]);
  }
  return key;
}

std::optional<TableRecord> SqlTables::find(const std::string& id) {
  Rows row = connection_.query(
      "SELECT key, game, rules_version, chance_version, setup, seed, created_at, rated, downtime,"
      " imported, clock_initial, clock_increment, clock_turn, listed, spectators, invite_only,"
      " chat, offers, host_seat, tournament, no_show, maker_id"
      " FROM tables WHERE public_id = ?",
      id);
  if (!row.next()) {
    return std::nullopt;
  }
  return TableRecord{.key = row.key(0),
                     .id = id,
                     .game = row.text(1),
                     .rules_version = row.integer(2),
                     .chance_version = row.integer(3),
                     .setup = setup_from_text(row.text(4)),
                     .seed = seed_from_bytes(row.text(5)),
                     .created = row.time(6),
                     .seats = stored_seats(connection_, row.key(0)),
                     .entries = entries_from(row.key(0), 0),
                     .rated = row.flag(7),
                     .settings = settings_in(row, 10),
                     .downtime = Millis(row.key(8)),
                     .imported = row.flag(9),
                     .maker = row.key(21)};
}

std::vector<club::TableVersion> SqlTables::versions(const std::vector<TableKey>& keys) {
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

bool SqlTables::append(TableKey key, const Change& change) {
  int number = change.first_number;
  for (const Entry& entry : change.entries) {
    const int inserted = connection_.execute(
        "INSERT INTO entries (table_key, number, kind, seat, action, at, downtime)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        key, number++, entry.kind, entry.seat, entry.action, entry.at, entry.downtime.count());
    // A log has no gaps, so only the first entry can collide.
    if (inserted == 0) {
      return false;
    }
    if (entry.kind == EntryKind::leave) {
      // Or their lines would seem to be those of whoever sits there next.
      connection_.execute("UPDATE chat_lines SET seat = NULL WHERE table_key = ? AND seat = ?", key,
                          entry.seat);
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

void SqlTables::put_progress(TableKey key, const TableProgress& progress) {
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
  if (progress.due) {
    connection_.execute("UPDATE uptime SET seen_at = ? WHERE seen_at IS NULL", progress.active_at);
  }
}

int SqlTables::count_running_among_bots(UserId maker) {
  return static_cast<int>(connection_.scalar(
      "SELECT count(*) FROM tables WHERE maker_id = ? AND among_bots = 1 AND ending IS NULL",
      maker));
}

std::vector<std::string> SqlTables::made_without_a_seat(UserId maker) {
  std::vector<std::string> ids;
  Rows row = connection_.query(
      "SELECT public_id FROM tables"
      " WHERE maker_id = ? AND ending IS NULL AND host_seat IS NULL AND tournament IS NULL",
      maker);
  while (row.next()) {
    ids.push_back(row.text(0));
  }
  return ids;
}

club::DueTables SqlTables::due(club::DueMark after, Time until, int most) {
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

bool SqlTables::postpone(TableKey key, Time due_by, Time until) {
  return connection_.execute(
             "UPDATE live_tables SET due = CASE WHEN deadline < ?3 THEN deadline ELSE ?3 END"
             " WHERE table_key = ?1 AND due <= ?2",
             key, due_by, until) == 1;
}

void SqlTables::note_seen(const std::vector<TableKey>& keys, Seat seat, Time at) {
  constexpr InEachDialect note{
      .sqlite =
          "UPDATE seats SET seen_at = ?2"
          " WHERE table_key IN (SELECT value FROM json_each('[' || ?1 || ']'))"
          " AND seat = ?3 AND ended_at IS NULL",
      .postgres =
          "UPDATE seats SET seen_at = ?2"
          " WHERE table_key = ANY (string_to_array(?1, ',')::bigint[])"
          " AND seat = ?3 AND ended_at IS NULL"};
  if (!keys.empty()) {
    connection_.execute(connection_.in_dialect(note), with_commas(keys), at, seat);
  }
}

void SqlTables::note_seen_everywhere(const std::vector<UserId>& users, Time at) {
  constexpr InEachDialect note{
      .sqlite =
          "UPDATE seats SET seen_at = ?2"
          " WHERE user_id IN (SELECT value FROM json_each('[' || ?1 || ']'))"
          " AND ended_at IS NULL",
      .postgres =
          "UPDATE seats SET seen_at = ?2"
          " WHERE user_id = ANY (string_to_array(?1, ',')::bigint[])"
          " AND ended_at IS NULL"};
  if (!users.empty()) {
    connection_.execute(connection_.in_dialect(note), with_commas(users), at);
  }
}

std::vector<club::SeatSighting> SqlTables::sightings(const std::vector<TableKey>& keys) {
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

std::optional<Time> SqlTables::clock() {
  Rows row = connection_.query(connection_.in_dialect(
      {.sqlite = "SELECT NULL",
       .postgres = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint"}));
  return row.next() && !row.is_null(0) ? std::optional(row.time(0)) : std::nullopt;
}

club::Uptime SqlTables::uptime() {
  Rows row = connection_.query("SELECT seen_at, downtime FROM uptime");
  if (!row.next()) {
    throw std::runtime_error("the store has lost its account of downtime");
  }
  return {row.is_null(0) ? std::nullopt : std::optional(row.time(0)), Millis(row.key(1))};
}

void SqlTables::put_uptime(const club::Uptime& uptime) {
  connection_.execute("UPDATE uptime SET seen_at = ?, downtime = ?", uptime.seen_at,
                      uptime.downtime.count());
}

void SqlTables::put_seat(TableKey key, Seat seat, const Occupant& occupant) {
  // The subquery gives NULL for a seat with no user, and for a user who was just removed.
  connection_.execute(
      "INSERT INTO seats (table_key, seat, kind, user_id, name, bot_level)"
      " VALUES (?1, ?2, ?3, (SELECT id FROM users WHERE id = ?4), ?5, ?6)"
      " ON CONFLICT (table_key, seat) DO UPDATE"
      " SET kind = ?3, user_id = excluded.user_id, name = ?5, bot_level = ?6, departed = 0",
      key, seat, occupant.kind, occupant.user, occupant.name, occupant.bot_level);
}

void SqlTables::conclude(TableKey key, const Conclusion& conclusion, Time at) {
  connection_.execute("UPDATE tables SET ending = ? WHERE key = ?", conclusion.ending, key);
  if (conclusion.scores.empty()) {
    connection_.execute("UPDATE seats SET ended_at = ? WHERE table_key = ?", at, key);
  }
  for (Seat seat = 0; seat < std::ssize(conclusion.scores); ++seat) {
    // With the user in the subquery's WHERE, the planner might go through all of their games.
    connection_.execute(
        "UPDATE seats SET ended_at = ?3, score = ?4, counts = ("
        "  SELECT CASE count(*) FILTER (WHERE held.user_id = seats.user_id) WHEN 1 THEN 1 ELSE 0 "
        "END"
        "  FROM seats AS held WHERE held.table_key = ?1)"
        " WHERE table_key = ?1 AND seat = ?2",
        key, seat, at, conclusion.scores[seat]);
  }
}

std::vector<Entry> SqlTables::entries_from(TableKey key, int first_number) {
  std::vector<Entry> entries;
  Rows row = connection_.query(
      "SELECT kind, seat, action, at, number, downtime FROM entries"
      " WHERE table_key = ? AND number >= ? ORDER BY number",
      key, first_number);
  while (row.next()) {
    if (row.integer(4) != first_number + std::ssize(entries)) {
      throw std::runtime_error("a stored log has a gap");
    }
    entries.push_back(
        {row.named<EntryKind>(0), row.integer(1), row.text(2), row.time(3), Millis(row.key(5))});
  }
  return entries;
}

}  // namespace tabuleiro::storage
