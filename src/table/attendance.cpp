#include "table/attendance.hpp"

namespace tabuleiro::inline table {

bool have_all_taken_part(const Table& table) {
  using enum EntryKind;
  SeatSet acted;
  for (const Entry& entry : table.record().entries) {
    const bool leaves =
        entry.kind == resignation || entry.kind == walkover || entry.kind == no_show;
    if (entry.kind == action) {
      acted.insert(entry.seat);
    } else if (leaves && !acted.contains(entry.seat)) {
      return false;
    }
  }
  return table.history().have_all_acted();
}

}  // namespace tabuleiro::inline table
