// The members of Table that say when time runs out, and what follows.

#include <algorithm>

#include "table/table.hpp"

namespace tabuleiro::inline table {

TableProgress Table::progress() const {
  TableProgress progress{status(), to_act(), active_.at};
  if (const auto seat = clock_.first_to_run_out()) {
    progress.deadline = clock_.deadline_of(*seat);
  }
  progress.due = progress.deadline;
  if (progress.to_act != people_to_act()) {
    const Time bot_is_late = active_.club_time() + bot_patience;
    progress.due = std::min(bot_is_late, progress.deadline.value_or(bot_is_late));
  }
  return progress;
}

Change Table::expire(Moment now) {
  const std::size_t first_number = record_.entries.size();
  while (const auto seat = clock_.first_to_run_out()) {
    if (clock_.deadline_of(*seat) > now.club_time()) {
      break;
    }
    run_out_of_time(*seat, now);
  }
  return record_.entries.size() == first_number ? Change{} : change_since(first_number);
}

void Table::run_out_of_time(Seat seat, Moment now) {
  const bool in_tournament = !record_.settings.tournament.empty();
  const bool has_stand_ins = info().leaver == Leaver::replaced_by_bot;
  const bool plays_on = has_stand_ins || (seats_of_company().empty() &&
                                          !history_.match().overtime_actions(seat).empty());
  // A game can start long after its invite or rematch offer, when its maker has gone. Nobody
  // should lose one that they never saw.
  const bool never_came =
      !history_.has_acted(seat) && (!plays_on || clock_.is_limited_by_no_show(seat));
  if (!never_came) {
    time_out(seat, now);
  } else if (in_tournament || has_stand_ins) {
    write(EntryKind::no_show, seat, now);
  } else {
    write(EntryKind::cancellation, seat, now);
  }
}

void Table::time_out(Seat seat, Moment now) {
  const std::vector<std::string> actions = history_.match().overtime_actions(seat);
  write(EntryKind::timeout, seat, now);
  for (const std::string& action : actions) {
    write(EntryKind::action, seat, now, action);
  }
}

}  // namespace tabuleiro::inline table
