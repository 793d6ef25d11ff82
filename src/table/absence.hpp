#pragma once

#include <vector>

#include <boost/describe/enum.hpp>

#include "table/table.hpp"

// What the players at a table may do when one of them is gone.

namespace tabuleiro::inline table {

/// Who is at a table. Only seats of people who could keep another person waiting are in any set.
struct Attendance {
  static constexpr std::chrono::seconds gone_after{60};

  SeatSet connected;
  SeatSet disconnected;
  /// Those of the disconnected who have been so for `gone_after`.
  SeatSet gone;

  bool operator==(const Attendance&) const = default;
};

/// What a player may do about another who is gone. The names are sent as they are spelt here.
enum class Remedy {
  win,
  /// For someone who never moved.
  cancel,
  /// A bot plays for them until they return.
  bot,
};
BOOST_DESCRIBE_ENUM(Remedy, win, cancel, bot)

struct Claim {
  Seat absent = 0;
  Remedy remedy = Remedy::win;

  bool operator==(const Claim&) const = default;
};

/// A table's attendance as one caller sees it.
struct PresenceView {
  Attendance attendance;
  std::vector<Claim> claims;

  bool operator==(const PresenceView&) const = default;
};

/// Past these, a game may last for days, and nobody is expected to stay at the table.
inline constexpr std::chrono::hours longest_claimable_initial{3};
inline constexpr std::chrono::minutes longest_claimable_turn{59};

PresenceView presence_seen_by(const Table& table, const Attendance& attendance, UserId user);

/// Applies the remedy that `user` has for the seat `absent`. Repeating it changes nothing.
Result<Change> claim_absence(Table& table, const Attendance& attendance, UserId user, Seat absent,
                             Moment now);

/// Gives their seats back to those who are connected again while a bot plays for them.
Change welcome_back(Table& table, const Attendance& attendance, Moment now);

}  // namespace tabuleiro::inline table
