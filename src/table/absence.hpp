#pragma once

#include "table/attendance.hpp"
#include "table/table.hpp"

// What the players at a table may do when one of them is gone. These do no I/O.
namespace tabuleiro::inline table {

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
