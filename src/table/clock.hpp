#pragma once

#include "table/view.hpp"

namespace tabuleiro::inline table {

/// The time that each seat of a table has left. All times are club time.
class TableClock {
public:
  TableClock(const TableSettings& settings, std::size_t seats, Time start);

  /// Charges the running seats for the time up to `now`.
  void charge(Time now);
  /// Chooses the seats that the next charge falls on.
  void run(SeatSet seats) { running_ = seats; }
  /// Charges nobody for the time up to `end`.
  void wait_until(Time end) { charged_until_ = end; }

  /// Gives the seat its increment, or the time for its next turn.
  void end_turn(Seat seat);
  /// Gives every seat a whole turn, where the limit is by the turn.
  void restart_turns();

  /// The running seat whose time runs out first.
  std::optional<Seat> first_to_run_out() const;
  /// Nothing for a seat that is not running or has no limit.
  std::optional<Time> deadline_of(Seat seat) const;
  /// Whether the seat's deadline is the one for its first turn.
  bool is_limited_by_no_show(Seat seat) const;

  TimeView view(Time now) const;

private:
  struct Allowance {
    std::optional<Millis> left;
    /// Nothing once the seat has ended a turn.
    std::optional<Millis> no_show;
  };

  ClockRule rule_;
  std::vector<Allowance> seats_;
  SeatSet running_;
  Time charged_until_;
};

}  // namespace tabuleiro::inline table
