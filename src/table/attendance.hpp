#pragma once

#include <vector>

#include <boost/describe/enum.hpp>

#include "base/time.hpp"
#include "game/seat.hpp"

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

}  // namespace tabuleiro::inline table
