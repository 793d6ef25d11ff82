#pragma once

#include <functional>
#include <limits>
#include <map>

#include "club/tables/uptime.hpp"
#include "table/record.hpp"

namespace tabuleiro::club {

/// Counts that tell whether a copy of a table, or of its chat, is behind the store.
struct TableVersion {
  int entries = 0;
  /// Changes to the seats that the log does not show: a guest became a player, or one was erased.
  int reseatings = 0;
  int chat_lines = 0;

  bool operator==(const TableVersion&) const = default;
};

/// A place among the tables, in the order in which they come due.
struct DueMark {
  Time due = Time::min();
  TableKey key = 0;

  /// After every table that is due by `time`.
  static DueMark after(Time time) { return {time, std::numeric_limits<TableKey>::max()}; }

  auto operator<=>(const DueMark&) const = default;
};

struct DueTables {
  std::vector<std::string> ids;
  /// Set if there may be more: the last one's place.
  std::optional<DueMark> stopped_at;
};

struct SeatSighting {
  TableKey table = 0;
  Seat seat = 0;
  Time at;
};

/// What another feature adds to the transactions that change a table. The `Club` sets these.
struct TableHooks {
  /// The table is new, or a seat changed hands. Returns whether it made the table unrated.
  std::function<bool(TableKey)> on_seated = [](TableKey) { return false; };
  /// The log has taken the change that ends the game, which happens once.
  std::function<void(TableKey, const Change&)> on_ended = [](TableKey, const Change&) {};
};

/// The tables' part of a `Store`.
class TableStore {
public:
  virtual ~TableStore() = default;

  /// Stores a record but for its log, and returns its key. See also `insert_table`.
  virtual TableKey insert(const TableRecord& record) = 0;
  virtual std::optional<TableRecord> find(const std::string& id) = 0;
  /// The log of each table from the given position on, from one query.
  virtual std::map<TableKey, std::vector<Entry>> entries_from(
      const std::map<TableKey, int>& first_numbers) = 0;
  /// In the order of `keys`, from one query.
  virtual std::vector<TableVersion> versions(const std::vector<TableKey>& keys) = 0;
  /// Returns false, and writes nothing, if another writer has already used `change.first_number`.
  /// Storing `change.rematch` is left to the caller. No log grows but by this, so no game ends
  /// without `on_ended`.
  bool append(TableKey key, const Change& change) {
    const bool stored = write_change(key, change);
    if (stored && change.conclusion) {
      hooks.on_ended(key, change);
    }
    return stored;
  }
  /// The first table to have something due also starts the watch for outages.
  virtual void put_progress(TableKey key, const TableProgress& progress) = 0;

  /// The ids of the waiting and playing tables at which `user` sits.
  virtual std::vector<std::string> unfinished_of(UserId user) = 0;
  /// The ids of the first `most` finished tables at which `user` sat, of those made after the table
  /// `after`. Any other text than an id stands for the start.
  virtual std::vector<std::string> finished_of(UserId user, const std::string& after, int most) = 0;
  /// The ids of the unfinished tables that this user made, outside tournaments, and took no seat
  /// at.
  virtual std::vector<std::string> made_without_a_seat(UserId maker) = 0;
  virtual int count_running_among_bots(UserId maker) = 0;

  /// The first `most` tables past `after` that are due no later than `until`.
  virtual DueTables due(DueMark after, Time until, int most) = 0;
  /// If the table is due by `due_by`, makes it due at `until`, or at its deadline if that is
  /// earlier. Returns whether it was, so only one of several nodes takes up a bot's turn.
  virtual bool postpone(TableKey key, Time due_by, Time until) = 0;
  // When nodes last had a sign of life from the people at unfinished tables.
  // A seat that another writer is changing is passed over.
  virtual void note_seen(const std::vector<TableKey>& keys, Seat seat, Time at) = 0;
  virtual void note_seen_everywhere(const std::vector<UserId>& users, Time at) = 0;
  virtual std::vector<SeatSighting> sightings(const std::vector<TableKey>& keys) = 0;

  /// The database server's time. Nothing if the database is a file on this computer.
  virtual std::optional<Time> clock() = 0;
  virtual Uptime uptime() = 0;
  virtual void put_uptime(const Uptime& uptime) = 0;

  TableHooks hooks;

private:
  virtual bool write_change(TableKey key, const Change& change) = 0;
};

}  // namespace tabuleiro::club
