#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "club/services/services.hpp"
#include "club/tables/table_store.hpp"
#include "table/absence.hpp"

namespace tabuleiro::club {

/// Knows when each seated person last gave a sign of life. A lone server keeps this in memory, and
/// nodes share it through the store. Time for which the club was down counts against nobody.
class Presence {
public:
  /// Long enough to reload a page, or to ask again after a long poll.
  static constexpr std::chrono::seconds linger{5};
  static constexpr std::chrono::seconds exchange_interval{4};

  explicit Presence(Services& services);

  /// Does nothing unless `user` sits at the table.
  void notice(const Table& table, UserId user);
  /// While the result is held, the user is at all their tables, as a program that waits for its
  /// turns is.
  [[nodiscard]] std::shared_ptr<void> attend_everywhere(UserId user);

  Attendance at(const Table& table);
  /// Replies once `at` knows all that other nodes have stored of the table.
  void catch_up(TableKey table, const Reply<>& reply);

  /// Forgets old signs, and shares new ones with other nodes. To be called about once a second.
  void sweep();

private:
  struct Signs {
    /// By seat.
    std::array<Time, max_seats> here{};
    std::array<Time, max_seats> elsewhere{};
    Time asked_at;
  };
  struct Program {
    Time seen_at;
    std::weak_ptr<void> waiting;
  };

  Time last_sign_here(const Signs& signs, Seat seat, UserId user) const;
  void exchange();
  void learn(const std::vector<SeatSighting>& sightings);

  Services& services_;
  std::unordered_map<TableKey, Signs> tables_;
  std::unordered_map<UserId, Program> programs_;
  /// Absence is counted from here at the earliest.
  Time excused_until_;
  Time swept_at_;
  Time exchanged_at_;
  bool is_exchanging_ = false;
};

}  // namespace tabuleiro::club
