#include "table/clock.hpp"

#include <algorithm>

namespace tabuleiro::inline table {
namespace {

void spend(std::optional<Millis>& allowance, Millis elapsed) {
  if (allowance) {
    *allowance -= std::min(*allowance, elapsed);
  }
}

}  // namespace

TableClock::TableClock(const TableSettings& settings, std::size_t seats, Time start)
    : rule_(settings.clock), charged_until_(start) {
  Allowance allowance;
  if (rule_.is_set()) {
    allowance.left = std::max(rule_.initial, rule_.turn);
  }
  if (settings.no_show.count() > 0) {
    allowance.no_show = settings.no_show;
  }
  seats_.assign(seats, allowance);
}

void TableClock::charge(Time now) {
  if (now <= charged_until_) {
    return;
  }
  for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
    if (running_.contains(seat)) {
      spend(seats_[seat].left, now - charged_until_);
      spend(seats_[seat].no_show, now - charged_until_);
    }
  }
  charged_until_ = now;
}

void TableClock::end_turn(Seat seat) {
  Allowance& allowance = seats_[seat];
  allowance.no_show.reset();
  if (allowance.left) {
    allowance.left = rule_.turn.count() > 0 ? rule_.turn : *allowance.left + rule_.increment;
  }
}

void TableClock::restart_turns() {
  if (rule_.turn.count() > 0) {
    for (Allowance& allowance : seats_) {
      allowance.left = rule_.turn;
    }
  }
}

std::optional<Seat> TableClock::first_to_run_out() const {
  std::optional<Seat> first;
  for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
    const auto deadline = deadline_of(seat);
    if (deadline && (!first || deadline < deadline_of(*first))) {
      first = seat;
    }
  }
  return first;
}

std::optional<Time> TableClock::deadline_of(Seat seat) const {
  const auto& limit = is_limited_by_no_show(seat) ? seats_[seat].no_show : seats_[seat].left;
  if (!limit || !running_.contains(seat)) {
    return std::nullopt;
  }
  return charged_until_ + *limit;
}

bool TableClock::is_limited_by_no_show(Seat seat) const {
  const Allowance& allowance = seats_[seat];
  return allowance.no_show && (!allowance.left || allowance.no_show <= allowance.left);
}

TimeView TableClock::view(Time now) const {
  TableClock charged = *this;
  charged.charge(now);
  TimeView view;
  for (Seat seat = 0; seat < std::ssize(seats_); ++seat) {
    const Allowance& allowance = charged.seats_[seat];
    view.left.push_back(allowance.left);
    if (deadline_of(seat)) {
      view.running.insert(seat);
      view.no_show = std::max(view.no_show, allowance.no_show);
      view.delay = charged.charged_until_ - now;
    }
  }
  return view;
}

}  // namespace tabuleiro::inline table
