#include "table/history.hpp"

#include <algorithm>

namespace tabuleiro::inline table {

MoveHistory::MoveHistory(TableStart start, std::size_t seats)
    : match_(std::move(start.match)), opening_(std::move(start.opening)), entries_by_seat_(seats) {}

Result<Played> MoveHistory::play(Seat seat, std::string_view action, int entry) {
  auto played = match_->play(seat, action);
  if (!played) {
    return played;
  }
  steps_.push_back({entry, seat, played->disclosure == Disclosure::secret});
  entries_by_seat_[seat].push_back(entry);
  if (played->disclosure == Disclosure::revealing) {
    reveal_all();
  }
  if (played->disclosure != Disclosure::open || played->drew_chance) {
    seal();
  }
  return played;
}

std::optional<int> MoveHistory::entry_numbered(Seat seat, int number) const {
  if (number < 0 || number >= next_number(seat)) {
    return std::nullopt;
  }
  return entries_by_seat_[seat][number];
}

bool MoveHistory::has_acted(Seat seat) const {
  return std::ranges::any_of(entries_by_seat_[seat], [](int entry) { return entry != skipped; });
}

bool MoveHistory::has_acted_openly(Seat seat) const {
  const auto actions =
      std::ranges::count_if(entries_by_seat_[seat], [](int entry) { return entry != skipped; });
  return actions > count_secrets_of(seat);
}

bool MoveHistory::have_all_acted() const {
  for (Seat seat = 0; seat < std::ssize(entries_by_seat_); ++seat) {
    if (std::ranges::count(steps_, seat, &Step::seat) == 0) {
      return false;
    }
  }
  return true;
}

bool MoveHistory::can_take_back(Seat seat) const {
  return last_unsealed_step_of(seat).has_value();
}

void MoveHistory::take_back(Seat seat, const GameKind& kind, const TableRecord& record) {
  steps_.resize(last_unsealed_step_of(seat).value());
  match_ = start_of(kind, record).value().match;
  for (const Step& step : steps_) {
    match_->play(step.seat, record.entries[step.entry].action).value();
  }
  for (std::vector<int>& entries : entries_by_seat_) {
    entries.push_back(skipped);
  }
}

bool MoveHistory::is_hidden_from(Viewer viewer, std::size_t step) const {
  return step >= revealed_ && steps_[step].secret && !viewer.contains(steps_[step].seat);
}

int MoveHistory::count_hidden_from(Viewer viewer) const {
  int hidden = 0;
  // A secret action seals the line, so none lies beyond the seal.
  for (std::size_t step = revealed_; step < sealed_; ++step) {
    hidden += is_hidden_from(viewer, step) ? 1 : 0;
  }
  return hidden;
}

int MoveHistory::count_secrets_of(Seat seat) const {
  return count_hidden_from({}) - count_hidden_from({seat});
}

std::optional<std::size_t> MoveHistory::last_unsealed_step_of(Seat seat) const {
  for (std::size_t end = steps_.size(); end > sealed_; --end) {
    if (steps_[end - 1].seat == seat) {
      return end - 1;
    }
  }
  return std::nullopt;
}

}  // namespace tabuleiro::inline table
