// The members of Table that give each entry of the log its effect, live or in replay.

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "base/enum_names.hpp"
#include "table/table.hpp"

namespace tabuleiro::inline table {
namespace {

bool may_follow_the_end(EntryKind kind) {
  using enum EntryKind;
  return kind == offer || kind == accept || kind == decline || kind == rematch || kind == chat_on ||
         kind == chat_off;
}

}  // namespace

Result<> Table::enter(Entry entry) {
  if (conclusion_ && !may_follow_the_end(entry.kind)) {
    return refuse(codes::game_over, "the game is over");
  }
  if (entry.seat < 0 || entry.seat >= std::ssize(record_.seats)) {
    return refuse(codes::bad_request, "there is no such seat");
  }
  if (auto applied = apply(entry); !applied) {
    return applied;
  }
  if (entry.kind != EntryKind::action || !history_.steps().back().secret) {
    clock_.run(people_to_act());
    active_ = entry.moment();
    public_length_ = record_.entries.size() + 1;
  }
  record_.entries.push_back(std::move(entry));
  return {};
}

void Table::write(EntryKind kind, Seat seat, Moment now, std::string action) {
  if (const auto entered = enter({kind, seat, std::move(action), now.at, now.downtime}); !entered) {
    throw std::logic_error("a table refused its own entry: " + entered.error().message);
  }
}

Result<> Table::apply(Entry& entry) {
  // An action may be secret, and then not even the clocks may show it.
  if (entry.kind != EntryKind::action) {
    clock_.charge(entry.moment().club_time());
  }
  switch (entry.kind) {
    case EntryKind::join:
      // A record holds its final seats, so in a replay the table looks full from the start.
      clock_ = TableClock(record_.settings, record_.seats.size(), entry.moment().club_time());
      break;
    case EntryKind::leave:
      break;
    case EntryKind::stand_in:
    case EntryKind::comeback:
      return apply_absence(entry);
    case EntryKind::action:
      return apply_action(entry);
    case EntryKind::resignation:
      leave({entry.seat}, Ending::resignation);
      break;
    case EntryKind::walkover:
      leave({entry.seat}, Ending::walkover);
      break;
    case EntryKind::cancellation:
      departed_.insert(entry.seat);
      conclude(Ending::cancelled, {});
      break;
    case EntryKind::timeout:
    case EntryKind::no_show:
      return apply_lateness(entry);
    case EntryKind::offer:
    case EntryKind::accept:
    case EntryKind::decline:
      return apply_proposal(entry);
    case EntryKind::draw:
    case EntryKind::takeback:
    case EntryKind::rematch:
      return apply_agreement(entry);
    case EntryKind::chat_on:
    case EntryKind::chat_off:
      chat_on_ = entry.kind == EntryKind::chat_on;
      ++chat_switches_;
      break;
  }
  return {};
}

Result<> Table::apply_action(Entry& entry) {
  const auto played =
      history_.play(entry.seat, entry.action, static_cast<int>(record_.entries.size()));
  if (!played) {
    return refuse(played.error());
  }
  entry.action = played->action;
  if (played->disclosure == Disclosure::secret) {
    return {};
  }
  clock_.charge(entry.moment().club_time());
  clock_.end_turn(entry.seat);
  if (played->playback_ms > 0) {
    clock_.wait_until(entry.moment().club_time() + Millis(played->playback_ms));
  }
  if (overdue_.contains(entry.seat)) {
    overdue_.erase(entry.seat);
    history_.seal();
  } else {
    expired_.erase(entry.seat);
  }
  std::erase_if(offers_, [&](const Offer& offer) {
    return offer.kind == OfferKind::takeback || offer.by != entry.seat;
  });
  if (const auto outcome = history_.match().outcome()) {
    conclude(Ending::rules, *outcome);
  }
  return {};
}

Result<> Table::apply_lateness(const Entry& entry) {
  const SeatSet waited_for = people_to_act();
  if (!waited_for.contains(entry.seat)) {
    return refuse(codes::not_your_turn, "only a person whose turn it is can run out of time");
  }
  if (entry.kind == EntryKind::no_show) {
    SeatSet absent{entry.seat};
    for (const Seat seat : waited_for.list()) {
      if (!history_.has_acted(seat)) {
        absent.insert(seat);
      }
    }
    leave(absent, Ending::no_show);
    return {};
  }
  expired_.insert(entry.seat);
  if (info().leaver == Leaver::replaced_by_bot ||
      !history_.match().overtime_actions(entry.seat).empty()) {
    overdue_.insert(entry.seat);
    history_.seal();
    offers_.clear();
  } else {
    leave({entry.seat}, Ending::timeout);
  }
  return {};
}

Result<> Table::apply_absence(const Entry& entry) {
  if (info().leaver != Leaver::replaced_by_bot) {
    return refuse(codes::not_allowed, "no bot plays for a person in this game");
  }
  if (entry.kind == EntryKind::stand_in) {
    stand_ins_.insert(entry.seat);
  } else {
    stand_ins_.erase(entry.seat);
  }
  history_.seal();
  offers_.clear();
  return {};
}

Result<> Table::apply_proposal(const Entry& entry) {
  const auto kind = enum_named<OfferKind>(entry.action);
  const auto open = std::ranges::find(offers_, kind, &Offer::kind);
  if (!kind || (open == offers_.end()) != (entry.kind == EntryKind::offer)) {
    return refuse(codes::no_offer, "that does not fit the offers that stand");
  }
  if (entry.kind == EntryKind::offer) {
    offers_.push_back({*kind, entry.seat, {entry.seat}});
    ++offers_made_[entry.seat][static_cast<std::size_t>(*kind)];
  } else if (entry.kind == EntryKind::accept) {
    open->agreed.insert(entry.seat);
  } else {
    if (open->by != entry.seat) {
      give_notice(entry);
    }
    offers_.erase(open);
  }
  return {};
}

Result<> Table::apply_agreement(const Entry& entry) {
  if (entry.kind == EntryKind::draw) {
    if (info().leaver != Leaver::forfeits) {
      return refuse(codes::not_allowed, "this game cannot be drawn by agreement");
    }
    conclude(Ending::agreement, {});
  } else if (entry.kind == EntryKind::takeback) {
    if (!history_.can_take_back(entry.seat)) {
      return refuse(codes::not_allowed, "this seat has no action that can be taken back");
    }
    history_.take_back(entry.seat, *kind_, record_);
    clock_.restart_turns();
    give_notice(entry);
  } else {
    rematch_ = entry.action;
  }
  offers_.clear();
  return {};
}

void Table::leave(SeatSet leavers, Ending ending) {
  Outcome outcome;
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    (leavers.contains(seat) ? departed_ : outcome.winners).insert(seat);
    if (leavers.contains(seat)) {
      stand_ins_.erase(seat);
    }
  }
  history_.seal();
  offers_.clear();
  if (info().leaver == Leaver::forfeits) {
    conclude(ending, outcome);
  }
}

void Table::conclude(Ending ending, const Outcome& outcome) {
  conclusion_ = Conclusion{ending, outcome};
  concluded_length_ = record_.entries.size() + 1;
  offers_.clear();
  history_.reveal_all();
  if (ending == Ending::cancelled) {
    return;
  }
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    Score score = Score::loss;
    if (!departed_.contains(seat) && outcome.winners.empty()) {
      score = Score::draw;
    } else if (!departed_.contains(seat) && outcome.winners.contains(seat)) {
      score = Score::win;
    }
    conclusion_->scores.push_back(score);
  }
}

void Table::give_notice(const Entry& entry) {
  const int number = notice_ ? notice_->number + 1 : 1;
  notice_ = Notice{number, entry.kind, entry.seat, enum_named<OfferKind>(entry.action)};
}

}  // namespace tabuleiro::inline table
