#include "storage/sql/lobby.hpp"

#include <limits>
#include <unordered_map>

#include "storage/sql/stored_terms.hpp"
#include "storage/sql/tables.hpp"

namespace tabuleiro::storage {
namespace {

/// Deserted tables pile up for ever, so the list ends at this many of them.
constexpr int tables_a_page = 300;
/// More tables than one user's share lets them make in an hour.
constexpr int most_pages = 64;
constexpr int most_seeks_read = 1000;

/// From every column of `seeks`, a nickname and whether it is a bot account's.
club::Seek seek_in(const Rows& row) {
  return {.id = row.text(1),
          .seeker = Occupant::person({row.key(2), row.text(3), row.text(12), row.flag(13)}),
          .terms = {row.text(4), setup_from_text(row.text(5)), clock_in(row, 6), row.flag(9)},
          .table = row.text(11)};
}

}  // namespace

std::vector<club::TableSummary> SqlLobby::listed(TableStatus status, Time active_since,
                                                 club::FairList list) {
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

std::vector<club::OwnTable> SqlLobby::tables_of(UserId user, int most) {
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

club::TableSummary SqlLobby::summary(TableKey key) {
  Rows row = connection_.query(
      "SELECT public_id, game, setup, clock_initial, clock_increment, clock_turn, rated,"
      " tournament, status FROM tables JOIN live_tables ON table_key = key WHERE key = ?",
      key);
  row.next();
  return {.id = row.text(0),
          .game = row.text(1),
          .options = setup_from_text(row.text(2)),
          .clock = clock_in(row, 3),
          .rated = row.flag(6),
          .tournament = row.text(7),
          .status = row.named<TableStatus>(8),
          .seats = stored_seats(connection_, key)};
}

void SqlLobby::put_seek(const club::Seek& seek, Time expiry) {
  if (connection_.execute(
          "UPDATE seeks SET expires_at = ?, table_id = nullif(?, '') WHERE public_id = ?", expiry,
          seek.table, seek.id) == 1) {
    return;
  }
  connection_.execute("DELETE FROM seeks WHERE user_id = ?", seek.seeker.user);
  // Selecting the user stores nothing for one who was just removed.
  const club::SeekTerms& terms = seek.terms;
  connection_.execute(
      "INSERT INTO seeks (public_id, user_id, name, game, setup, clock_initial, clock_increment,"
      " clock_turn, rated, expires_at, table_id)"
      " SELECT ?, id, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, '') FROM users WHERE id = ?",
      seek.id, seek.seeker.name, terms.game, setup_text(terms.options), terms.clock.initial.count(),
      terms.clock.increment.count(), terms.clock.turn.count(), terms.rated, expiry, seek.table,
      seek.seeker.user);
}

std::optional<club::Seek> SqlLobby::find_seek(const std::string& id) {
  Rows row = connection_.query(
      "SELECT seeks.*, nickname, owner_id IS NOT NULL FROM seeks LEFT JOIN players USING (user_id)"
      " WHERE public_id = ?",
      id);
  return row.next() ? std::optional(seek_in(row)) : std::nullopt;
}

std::optional<club::Seek> SqlLobby::find_rival(const club::Seek& seek, Time now) {
  const club::SeekTerms& terms = seek.terms;
  Rows row = connection_.query(
      "SELECT seeks.*, nickname, owner_id IS NOT NULL FROM seeks LEFT JOIN players USING (user_id)"
      " WHERE expires_at > ? AND table_id IS NULL AND user_id <> ?"
      " AND (game, setup, clock_initial, clock_increment, clock_turn, rated) = (?, ?, ?, ?, ?, ?)"
      " ORDER BY seeks.key LIMIT 1",
      now, seek.seeker.user, terms.game, setup_text(terms.options), terms.clock.initial.count(),
      terms.clock.increment.count(), terms.clock.turn.count(), terms.rated);
  return row.next() ? std::optional(seek_in(row)) : std::nullopt;
}

std::vector<club::Seek> SqlLobby::waiting_seeks(Time now, club::FairList list) {
  std::unordered_map<club::FairList::Key, club::Seek> found;
  Rows row = connection_.query(
      "SELECT seeks.*, nickname, owner_id IS NOT NULL FROM seeks LEFT JOIN players USING (user_id)"
      " WHERE expires_at > ? AND table_id IS NULL ORDER BY seeks.key DESC LIMIT ?",
      now, most_seeks_read);
  while (!list.is_full() && row.next()) {
    list.offer(row.key(0), row.key(2));
    found[row.key(0)] = seek_in(row);
  }
  std::vector<club::Seek> seeks;
  for (const club::FairList::Key key : list.keys()) {
    seeks.push_back(std::move(found.at(key)));
  }
  return seeks;
}

void SqlLobby::erase_seek(const std::string& id) {
  connection_.execute("DELETE FROM seeks WHERE public_id = ?", id);
}

void SqlLobby::erase_seeks_expired_by(Time time) {
  connection_.execute("DELETE FROM seeks WHERE expires_at <= ?", time);
}

}  // namespace tabuleiro::storage
