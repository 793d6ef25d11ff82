#pragma once

#include <boost/json/value.hpp>

#include "table/record.hpp"

namespace tabuleiro::inline table {

class Table;

struct OwnSeat {
  Seat seat = 0;
  /// The number that the seat's next action must carry.
  int next_number = 0;
  std::vector<std::string> legal;
  std::vector<OfferKind> may_offer;

  bool operator==(const OwnSeat&) const = default;
};

struct LoggedAction {
  Seat seat = 0;
  std::string action;

  bool operator==(const LoggedAction&) const = default;
};

/// The clocks at one moment.
struct TimeView {
  /// By seat; nothing for a seat with no clock.
  std::vector<std::optional<Millis>> left;
  SeatSet running;
  /// How long until the running clocks start.
  Millis delay{};
  /// The time left to a running seat for its first turn.
  std::optional<Millis> no_show;
  /// The seats whose latest turn was ended by the clock.
  SeatSet expired;

  bool operator==(const TimeView&) const = default;
};

struct OfferView {
  OfferKind kind = OfferKind::draw;
  Seat by = 0;
  SeatSet awaiting;

  bool operator==(const OfferView&) const = default;
};

/// A takeback or a declined offer: something to tell that the position does not show.
struct Notice {
  /// Counts the table's notices, from 1.
  int number = 0;
  EntryKind kind = EntryKind::takeback;
  Seat seat = 0;
  /// What was declined.
  std::optional<OfferKind> offer;

  bool operator==(const Notice&) const = default;
};

struct ChatRights {
  bool on = false;
  bool may_read = false;
  bool may_write = false;
  bool may_switch = false;

  bool operator==(const ChatRights&) const = default;
};

/// A table as one caller may see it. Front ends get nothing else, so they cannot leak a secret.
struct TableView {
  std::string id;
  std::string game;
  Setup setup;
  TableStatus status = TableStatus::waiting;
  /// Counts only the entries that the caller may see.
  int revision = 0;
  std::vector<Occupant> seats;
  SeatSet to_act;
  std::vector<OwnSeat> mine;
  /// From `start`, beginning with the `opening_length` actions that nobody at the table chose.
  std::vector<LoggedAction> log;
  boost::json::value position;
  std::optional<Conclusion> conclusion;
  /// Published once the game is over.
  std::optional<Seed> seed;
  bool rated = false;
  TableSettings settings;
  /// Nothing at a table with no time limit.
  std::optional<TimeView> time;
  std::vector<OfferView> offers;
  /// The latest.
  std::optional<Notice> notice;
  /// The id of the table's rematch, if it has one that the caller may know of.
  std::string rematch;
  ChatRights chat;
  /// The key to an invite-only table's open seats. The club adds it for those who may invite.
  std::string invite_key;
  bool imported = false;
  /// The seats at which a bot plays until their person returns.
  SeatSet stand_ins;
  bool may_stop = false;
  /// See `Table::was_stopped`.
  bool stopped = false;
  /// A set-up board; empty for the usual one.
  std::string start;
  int opening_length = 0;

  bool operator==(const TableView&) const = default;
};

/// Ask `Table::check_viewer` first. Without `now`, the clocks are as the last entry left them.
TableView view_of(const Table& table, UserId user, std::optional<Moment> now = {});
/// Turns another user's view of the table as it is now into `user`'s, which is quicker than making
/// one.
void readdress(const Table& table, TableView& view, UserId user);
/// The table after so many actions, with every seat's side in view. Refused while that could tell a
/// secret.
Result<TableView> view_after(const Table& table, int actions);

}  // namespace tabuleiro::inline table
