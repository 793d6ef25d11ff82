#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "club/chat/chat.hpp"
#include "club/moderation/moderation_store.hpp"
#include "club/office/office.hpp"

namespace tabuleiro::codes {
inline constexpr Code too_many_reports{"too_many_reports", Fault::conflict};
}  // namespace tabuleiro::codes

namespace tabuleiro::club {

/// All the open reports of one thing.
struct QueueItem {
  /// The oldest, without its reporter and reason. Its id stands for the item.
  Report first;
  int count = 0;
  /// A few of them, those with a reason first. None if the thing is the reading admin's own.
  std::vector<Report> samples;
};

struct ReportQueue {
  /// The most reported first, and then the oldest.
  std::vector<QueueItem> items;
  /// With those that did not fit.
  int count = 0;
};

/// What users report to the admins. One can report only what one can see. A repeated report
/// succeeds and changes nothing, even after it was dismissed.
class Reports {
public:
  static constexpr int longest_reason = 200;
  // On open reports. Guests cost nothing to make, so they cannot take the players' room.
  static constexpr int most_by_a_user = 20;
  static constexpr int most_open = 2000;
  static constexpr int most_open_for_guests = 1000;
  static constexpr std::size_t most_items_shown = 100;
  static constexpr std::size_t most_samples = 5;
  static constexpr std::chrono::days dismissed_kept{30};

  Reports(Services& services, Office& office, Tables& tables, Chat& chat)
      : services_(services), office_(office), tables_(tables), chat_(chat) {}

  void report_line(const User& reporter, const std::string& table_id, int line,
                   const std::string& reason, const Reply<>& reply);
  /// The name on a seat. The table's maker answers for a built-in bot's, and for an uploaded
  /// game's.
  void report_seat(const User& reporter, const std::string& table_id, Seat seat,
                   const std::string& reason, const Reply<>& reply);
  void report_player(const User& reporter, const std::string& nickname, const std::string& reason,
                     const Reply<>& reply);

  void queue(UserId admin, const Reply<ReportQueue>& reply);
  /// Takes the item that this report is part of off the queue.
  void dismiss(const User& admin, ReportId id, const Reply<>& reply);

private:
  /// Runs in the transaction, and gives a report with its `thing` and `name`.
  using Finder = std::function<Result<Report>(Store&)>;

  void file(const User& reporter, const std::string& reason, Finder find, const Reply<>& reply);

  Services& services_;
  Office& office_;
  Tables& tables_;
  Chat& chat_;
};

}  // namespace tabuleiro::club
