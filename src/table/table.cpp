#include "table/table.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "table/attendance.hpp"

namespace tabuleiro::inline table {
namespace {

bool may_follow_the_end(EntryKind kind) {
  using enum EntryKind;
  return kind == offer || kind == accept || kind == decline || kind == rematch || kind == chat_on ||
         kind == chat_off;
}

}  // namespace

Table::Table(const Catalogue& catalogue, const GameKind& kind, TableRecord record, TableStart start)
    : catalogue_(&catalogue),
      kind_(&kind),
      record_(std::move(record)),
      history_(std::move(start), record_.seats.size()),
      clock_(record_.settings, record_.seats.size(), record_.created - record_.downtime),
      chat_on_(record_.settings.chat),
      active_(record_.created, record_.downtime) {
  clock_.run(people_to_act());
}

Result<Table> Table::replay(const Catalogue& catalogue, TableRecord record) {
  const auto kind = catalogue.find(record.game, record.rules_version);
  if (!kind) {
    return refuse(kind.error());
  }
  if (record.chance_version != Chance::version) {
    return refuse(codes::unknown_game, "this table's generator needs a newer Tabuleiro");
  }
  const auto damaged = [id = record.id](std::string_view cause) {
    return refuse(codes::unavailable, fmt::format("table {} is damaged: {}", id, cause));
  };
  const auto setup = complete_setup((*kind)->info(), record.setup);
  if (!setup || std::ssize(record.seats) != (*kind)->info().seats) {
    return damaged("its seats or options do not fit its game");
  }
  record.setup = *setup;
  Result<TableStart> start = start_of(**kind, record);
  if (!start) {
    return damaged(start.error().message);
  }

  std::vector<Entry> entries = std::exchange(record.entries, {});
  Table table(catalogue, **kind, std::move(record), std::move(*start));
  for (Entry& entry : entries) {
    if (const auto entered = table.enter(std::move(entry)); !entered) {
      return damaged(
          fmt::format("entry {}: {}", table.record_.entries.size(), entered.error().message));
    }
  }
  if (table.record_.has_removed_player()) {
    table.offers_.lapse(OfferKind::rematch);
  }
  return table;
}

Result<Table> Table::rewound_to(int actions) const {
  if (!conclusion_ && info().hidden) {
    return refuse(codes::not_over, "a game with secrets can be replayed once it is over");
  }
  const auto& steps = history_.steps();
  const auto opening = hides_opening() ? 0 : std::ssize(history_.opening());
  const auto length = opening + std::ssize(steps);
  if (actions < 0 || actions > length) {
    return refuse(codes::not_found, fmt::format("this game's steps are 0 to {}", length));
  }
  TableRecord earlier = record_;
  if (actions < opening || hides_opening()) {
    earlier.start_log.resize(actions);
  }
  if (actions <= opening && actions < length) {
    std::erase_if(earlier.entries, [](const Entry& each) { return each.kind != EntryKind::join; });
  } else if (actions < length) {
    earlier.entries.resize(steps[actions - opening - 1].entry + 1);
  }
  Result<Table> table = replay(*catalogue_, std::move(earlier));
  if (table) {
    table->history_.reveal_all();
    table->clock_.run({});
  }
  return table;
}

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

Result<Change> Table::append(EntryKind kind, Seat seat, Moment now, std::string action) {
  const std::size_t first_number = record_.entries.size();
  return enter({kind, seat, std::move(action), now.at, now.downtime}).map([&] {
    return change_since(first_number);
  });
}

void Table::write(EntryKind kind, Seat seat, Moment now, std::string action) {
  if (const auto entered = enter({kind, seat, std::move(action), now.at, now.downtime}); !entered) {
    throw std::logic_error("a table refused its own entry: " + entered.error().message);
  }
}

Result<Change> Table::reseat(Seat seat, const Occupant& occupant, Moment now) {
  record_.seats[seat] = occupant;
  return append(occupant.kind == OccupantKind::open ? EntryKind::leave : EntryKind::join, seat,
                now);
}

Change Table::change_since(std::size_t first_number) const {
  if (first_number == record_.entries.size()) {
    return {};
  }
  Change change{.first_number = static_cast<int>(first_number)};
  change.entries.assign(record_.entries.begin() + change.first_number, record_.entries.end());
  if (const Entry& first = change.entries.front();
      first.kind == EntryKind::join || first.kind == EntryKind::leave) {
    change.newcomer = record_.seats[first.seat];
  }
  if (concluded_length_ > first_number) {
    change.conclusion = conclusion_;
    change.all_acted = have_all_taken_part(*this);
  }
  if (public_length_ > first_number) {
    change.progress = progress();
  }
  return change;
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
    case EntryKind::stop:
      conclude(Ending::cancelled, {});
      break;
    case EntryKind::timeout:
    case EntryKind::no_show:
      return apply_lateness(entry);
    case EntryKind::offer:
    case EntryKind::accept:
    case EntryKind::decline:
      return offers_.enter(entry);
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
  offers_.lapse_after_action_of(entry.seat);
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
    offers_.lapse_all();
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
  offers_.lapse_all();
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
  }
  offers_.settle(entry);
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
  offers_.lapse_all();
  if (info().leaver == Leaver::forfeits) {
    conclude(ending, outcome);
  }
}

void Table::conclude(Ending ending, const Outcome& outcome) {
  conclusion_ = Conclusion{ending, outcome};
  concluded_length_ = record_.entries.size() + 1;
  offers_.lapse_all();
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

bool Table::was_stopped() const {
  return conclusion_ && record_.entries[concluded_length_ - 1].kind == EntryKind::stop;
}

TableStatus Table::status() const {
  if (conclusion_) {
    return TableStatus::over;
  }
  const bool full = std::ranges::count(record_.seats, OccupantKind::open, &Occupant::kind) == 0;
  return full ? TableStatus::playing : TableStatus::waiting;
}

bool Table::hides_opening() const {
  return record_.settings.opening == OpeningKind::random && status() == TableStatus::waiting;
}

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

SeatSet Table::to_act() const {
  return status() == TableStatus::playing ? history_.match().to_act() : SeatSet{};
}

SeatSet Table::people_to_act() const {
  SeatSet people;
  const SeatSet acting = to_act();
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    const bool present =
        !departed_.contains(seat) && !overdue_.contains(seat) && !stand_ins_.contains(seat);
    if (acting.contains(seat) && present && record_.seats[seat].kind == OccupantKind::person) {
      people.insert(seat);
    }
  }
  return people;
}

SeatSet Table::bots_to_act() const {
  SeatSet bots;
  const SeatSet people = people_to_act();
  for (const Seat seat : to_act().list()) {
    if (!people.contains(seat)) {
      bots.insert(seat);
    }
  }
  return bots;
}

SeatSet Table::seats_of_company() const {
  SeatSet seats;
  std::optional<UserId> first;
  bool has_company = false;
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    if (const UserId user = record_.seats[seat].user; user != nobody && !departed_.contains(seat)) {
      seats.insert(seat);
      first = first.value_or(user);
      has_company = has_company || user != first;
    }
  }
  // The console and XML clients, whose tables take no offers, give no signs of life.
  const bool waits = status() == TableStatus::waiting;
  return (has_company || waits || !stand_ins_.empty()) && record_.settings.offers && !conclusion_
             ? seats
             : SeatSet{};
}

Occupant Table::occupant_now(Seat seat) const {
  Occupant occupant = record_.seats[seat];
  const bool cancelled = conclusion_ && conclusion_->ending == Ending::cancelled;
  if (departed_.contains(seat) && info().leaver == Leaver::replaced_by_bot && !cancelled) {
    return {OccupantKind::bot, nobody, occupant.name, stand_in_level};
  }
  return occupant;
}

std::optional<UserId> Table::first_person() const {
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    if (record_.seats[seat].user != nobody && !departed_.contains(seat) &&
        !stand_ins_.contains(seat)) {
      return record_.seats[seat].user;
    }
  }
  return std::nullopt;
}

Viewer Table::seats_held_by(UserId user) const {
  Viewer seats;
  for (Seat seat = 0; seat < std::ssize(record_.seats); ++seat) {
    if (user != nobody && record_.seats[seat].user == user && occupant_now(seat).user == user) {
      seats.insert(seat);
    }
  }
  return seats;
}

std::optional<Seat> Table::seat_taken_by(UserId user) const {
  const auto taken = std::ranges::find(record_.seats, user, &Occupant::user);
  if (user == nobody || taken == record_.seats.end()) {
    return std::nullopt;
  }
  return static_cast<Seat>(taken - record_.seats.begin());
}

Result<> Table::check_holder(UserId user, Seat seat) const {
  if (seat < 0 || seat >= std::ssize(record_.seats)) {
    return refuse(codes::bad_request,
                  fmt::format("the seats at this table are 0 to {}", record_.seats.size() - 1));
  }
  if (user == nobody || record_.seats[seat].user != user) {
    return refuse(codes::not_your_seat, fmt::format("seat {} is not yours", seat));
  }
  return {};
}

Result<> Table::check_viewer(UserId user) const {
  if (audience(user).watches) {
    return {};
  }
  return refuse(codes::no_spectators, "this table is private and takes no spectators");
}

ChatRights Table::chat_rights_of(UserId user) const {
  const Audience rights = audience(user);
  return {.on = chat_on_,
          .may_read = rights.reads_chat,
          .may_write = chat_on_ && rights.writes_chat,
          .may_switch = rights.switches_chat};
}

int Table::revision_for(UserId user) const {
  return static_cast<int>(record_.entries.size()) - history_.count_hidden_from(seats_held_by(user));
}

}  // namespace tabuleiro::inline table
