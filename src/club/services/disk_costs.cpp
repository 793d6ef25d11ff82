#include "club/services/disk_costs.hpp"

namespace tabuleiro::club::disk_cost {

std::int64_t of_entries(std::span<const Entry> entries) {
  constexpr std::int64_t bare_entry = 64;
  std::int64_t bytes = 0;
  for (const Entry& entry : entries) {
    bytes += bare_entry + 2 * std::ssize(entry.action);
  }
  return bytes;
}

std::int64_t of_table(const TableRecord& record) {
  std::int64_t bytes = table + of_entries(record.entries);
  bytes += 2 * std::ssize(record.start_board);
  for (const std::string& action : record.start_log) {
    bytes += 2 * (std::ssize(action) + 3);  // with its quotes and comma
  }
  for (const Occupant& seat : record.seats) {
    bytes += 2 * std::ssize(seat.name);
  }
  return bytes;
}

std::int64_t of_chat_line(std::string_view text) {
  // A row of a kilobyte spills into a page of its own, of four.
  constexpr std::int64_t bare_line = 512;
  return bare_line + 5 * std::ssize(text);
}

std::int64_t deposit_for(const Catalogue& catalogue, const TableRecord& record) {
  const auto kind = catalogue.find(record.game, record.rules_version);
  const bool is_full = std::ranges::count(record.seats, OccupantKind::open, &Occupant::kind) == 0;
  if (!kind || record.imported || !is_full) {
    return 0;
  }
  const GameInfo& info = (*kind)->info();
  const bool plays_on = record.is_among_bots() || info.leaver == Leaver::replaced_by_bot ||
                        (info.simultaneous && record.settings.clock.is_set());
  return plays_on ? unattended_game : 0;
}

}  // namespace tabuleiro::club::disk_cost
