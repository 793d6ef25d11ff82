#include "store/sqlite_tables.hpp"

#include <algorithm>

#include "store/stored_terms.hpp"

namespace tabuleiro {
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

int bits_of(SeatSet seats) {
  int bits = 0;
  for (const Seat seat : seats.list()) {
    bits |= 1 << seat;
  }
  return bits;
}

}  // namespace

std::vector<Occupant> stored_seats(SqliteConnection& connection, TableKey key) {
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

TableKey SqliteTables::insert(const TableRecord& record) {
  const TableSettings& settings = record.settings;
  connection_.execute(
      "INSERT INTO tables (public_id, game, rules_version, chance_version, setup, seed, created_at,"
      " rated, downtime, imported, clock_initial, clock_increment, clock_turn, listed, spectators,"
      " invite_only, chat, offers, host_seat, tournament, no_show)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?)",
      record.id, record.game, record.rules_version, record.chance_version, setup_text(record.setup),
      record.seed, record.created, record.rated, record.downtime.count(), record.imported,
      settings.clock.initial.count(), settings.clock.increment.count(), settings.clock.turn.count(),
      settings.listed, settings.spectators, settings.invite_only, settings.chat, settings.offers,
      settings.host, settings.tournament, settings.no_show.count());
  const TableKey key = connection_.last_inserted_key();
  for (Seat seat = 0; seat < std::ssize(record.seats); ++seat) {
    put_seat(key, seat, record.seats[seat]);
  }
  return key;
}

std::optional<TableRecord> SqliteTables::find(const std::string& id) {
  Rows row = connection_.query(
      "SELECT key, game, rules_version, chance_version, setup, seed, created_at, rated, downtime,"
      " imported, clock_initial, clock_increment, clock_turn, listed, spectators, invite_only,"
      " chat, offers, host_seat, tournament, no_show"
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
                     .entries = entries_of(row.key(0)),
                     .rated = row.flag(7),
                     .settings = settings_in(row, 10),
                     .downtime = Millis(row.key(8)),
                     .imported = row.flag(9)};
}

bool SqliteTables::append(TableKey key, const Change& change) {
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
    if (is_departure(entry.kind)) {
      connection_.execute("UPDATE seats SET live = 0 WHERE table_key = ? AND seat = ?", key,
                          entry.seat);
    }
  }
  if (change.newcomer) {
    put_seat(key, change.entries.front().seat, *change.newcomer);
  }
  if (change.conclusion) {
    conclude(key, *change.conclusion, change.entries.back().at);
  }
  if (change.standing) {
    put_standing(key, *change.standing);
  }
  return true;
}

void SqliteTables::put_standing(TableKey key, const TableStanding& standing) {
  if (standing.status == TableStatus::over) {
    connection_.execute("DELETE FROM live_tables WHERE table_key = ?", key);
    return;
  }
  const auto write = [&](const char* sql) {
    return connection_.execute(sql, key, standing.status, bits_of(standing.to_act),
                               standing.active_at, standing.deadline, standing.due);
  };
  const int updated = write(
      "UPDATE live_tables SET status = ?2, to_act = ?3, active_at = ?4, deadline = ?5, due = ?6"
      " WHERE table_key = ?1");
  if (updated == 0) {
    write(
        "INSERT INTO live_tables (table_key, listed, status, to_act, active_at, deadline, due)"
        " SELECT key, listed, ?2, ?3, ?4, ?5, ?6 FROM tables WHERE key = ?1");
  }
  if (standing.due) {
    connection_.execute("UPDATE uptime SET seen_at = ? WHERE seen_at IS NULL", standing.active_at);
  }
}

std::vector<std::string> SqliteTables::due(Time after, Time until, int most) {
  std::vector<std::string> ids;
  Rows row = connection_.query(
      "SELECT public_id FROM live_tables JOIN tables ON key = table_key"
      " WHERE due > ? AND due <= ? ORDER BY due LIMIT ?",
      after, until, most);
  while (row.next()) {
    ids.push_back(row.text(0));
  }
  return ids;
}

Uptime SqliteTables::uptime() {
  Rows row = connection_.query("SELECT seen_at, downtime FROM uptime");
  if (!row.next()) {
    throw std::runtime_error("the store has lost its account of downtime");
  }
  return {row.is_null(0) ? std::nullopt : std::optional(row.time(0)), Millis(row.key(1))};
}

void SqliteTables::put_uptime(const Uptime& uptime) {
  connection_.execute("UPDATE uptime SET seen_at = ?, downtime = ?", uptime.seen_at,
                      uptime.downtime.count());
}

void SqliteTables::put_seat(TableKey key, Seat seat, const Occupant& occupant) {
  // The subquery gives NULL for a seat with no user, and for a user who was just removed.
  connection_.execute(
      "REPLACE INTO seats (table_key, seat, kind, user_id, name, bot_level)"
      " VALUES (?, ?, ?, (SELECT id FROM users WHERE id = ?), ?, ?)",
      key, seat, occupant.kind, occupant.user, occupant.name, occupant.bot_level);
}

void SqliteTables::conclude(TableKey key, const Conclusion& conclusion, Time at) {
  connection_.execute("UPDATE tables SET ending = ?, ended_at = ? WHERE key = ?", conclusion.ending,
                      at, key);
  connection_.execute("UPDATE seats SET live = 0 WHERE table_key = ?", key);
  for (Seat seat = 0; seat < std::ssize(conclusion.scores); ++seat) {
    connection_.execute("UPDATE seats SET score = ? WHERE table_key = ? AND seat = ?",
                        conclusion.scores[seat], key, seat);
  }
}

std::vector<Entry> SqliteTables::entries_of(TableKey key) {
  std::vector<Entry> entries;
  Rows row = connection_.query(
      "SELECT kind, seat, action, at, number, downtime FROM entries"
      " WHERE table_key = ? ORDER BY number",
      key);
  while (row.next()) {
    if (row.integer(4) != std::ssize(entries)) {
      throw std::runtime_error("a stored log has a gap");
    }
    entries.push_back(
        {row.named<EntryKind>(0), row.integer(1), row.text(2), row.time(3), Millis(row.key(5))});
  }
  return entries;
}

}  // namespace tabuleiro
