// The members of Table that judge who may sit, act and leave.

#include "table/table.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::inline table {
namespace {

EntryKind entry_kind_of(Departure departure) {
  switch (departure) {
    case Departure::resignation:
      return EntryKind::resignation;
    case Departure::walkover:
      return EntryKind::walkover;
    case Departure::cancellation:
      break;
  }
  return EntryKind::cancellation;
}

}  // namespace

Table::Table(const Catalogue& catalogue, const GameKind& kind, TableRecord record)
    : catalogue_(&catalogue),
      kind_(&kind),
      record_(std::move(record)),
      history_(kind, record_),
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

  std::vector<Entry> entries = std::exchange(record.entries, {});
  Table table(catalogue, **kind, std::move(record));
  for (Entry& entry : entries) {
    if (const auto entered = table.enter(std::move(entry)); !entered) {
      return damaged(
          fmt::format("entry {}: {}", table.record_.entries.size(), entered.error().message));
    }
  }
  table.lapse_impossible_rematch();
  return table;
}

Result<Change> Table::join(const User& user, Moment now, std::string_view key) {
  if (!seats_held_by(user.id).empty()) {
    return Change{};
  }
  if (status() == TableStatus::over) {
    return refuse(codes::game_over, "the game is over");
  }
  const auto open = std::ranges::find(record_.seats, OccupantKind::open, &Occupant::kind);
  if (open == record_.seats.end()) {
    return refuse(codes::table_full, "every seat at this table is taken");
  }
  if (std::ssize(record_.entries) >= most_entries_before_the_start) {
    return refuse(codes::not_allowed, "too many have come and gone at this table; make another");
  }
  // Comparing hashes keeps the time taken from telling how much of a guess was right.
  if (record_.settings.invite_only && hash_token(key) != hash_token(invite_key())) {
    return refuse(codes::bad_invite, "this table's seats are by invitation; ask for its link");
  }
  if (record_.rated && user.nickname.empty()) {
    return refuse(codes::players_only, "a guest cannot join a rated game; log in or sign up");
  }
  const auto name = display_name(user.name);
  if (!name) {
    return refuse(name.error());
  }
  *open = Occupant::person(user);
  open->name = *name;
  return append(EntryKind::join, static_cast<Seat>(open - record_.seats.begin()), now);
}

Result<Change> Table::act(UserId user, const Move& move, Moment now) {
  if (const auto held = check_holder(user, move.seat); !held) {
    return refuse(held.error());
  }
  const int earlier =
      history_.entry_numbered(move.seat, move.number).value_or(MoveHistory::skipped);
  if (earlier != MoveHistory::skipped &&
      kind_->canonical(move.action) == record_.entries[earlier].action) {
    return Change{};
  }
  if (const auto playing = check_playing(); !playing) {
    return refuse(playing.error());
  }
  if (departed_.contains(move.seat)) {
    return refuse(codes::not_your_seat, "you left this seat, and a bot now plays it");
  }
  if (stand_ins_.contains(move.seat)) {
    return refuse(codes::not_your_turn, "a bot is playing for you; look at the table to come back");
  }
  if (overdue_.contains(move.seat)) {
    return refuse(codes::not_your_turn, "your time ran out, and a bot is taking this turn");
  }
  if (!to_act().contains(move.seat)) {
    return refuse(codes::not_your_turn, "it is not this seat's turn");
  }
  if (const int expected = history_.next_number(move.seat); move.number != expected) {
    return refuse(codes::wrong_number, fmt::format("this seat's next action is number {}, not {}",
                                                   expected, move.number));
  }
  auto change = append(EntryKind::action, move.seat, now, move.action);
  if (change && !change->progress && history_.count_secrets_of(move.seat) >= most_actions_a_turn) {
    time_out(move.seat, now);
    return change_since(change->first_number);
  }
  return change;
}

Result<Change> Table::depart(UserId user, Seat seat, Departure departure, Moment now) {
  if (const auto held = check_holder(user, seat); !held) {
    return refuse(held.error());
  }
  if (departed_.contains(seat)) {
    return Change{};
  }
  const bool waiting = status() == TableStatus::waiting;
  if (waiting && departure != Departure::cancellation && !is_host(user)) {
    record_.seats[seat] = {};
    return append(EntryKind::leave, seat, now);
  }
  const EntryKind kind = waiting ? EntryKind::cancellation : entry_kind_of(departure);
  if (kind == EntryKind::cancellation && !record_.settings.tournament.empty()) {
    return refuse(codes::not_allowed, "a tournament game cannot be cancelled");
  }
  return append(kind, seat, now);
}

Result<Change> Table::switch_chat(UserId user, bool on, Moment now) {
  if (!audience(user).switches_chat) {
    return refuse(codes::not_host, "only the table's host may switch its chat");
  }
  if (on == chat_on_) {
    return Change{};
  }
  // Turning it off is always possible, so the limit cannot leave a chat stuck on.
  if (on && chat_switches_ >= most_chat_switches) {
    return refuse(codes::not_allowed,
                  fmt::format("a table's chat may be switched {} times", most_chat_switches));
  }
  return append(on ? EntryKind::chat_on : EntryKind::chat_off, *record_.settings.host, now);
}

Result<Change> Table::stop(UserId user, Moment now) {
  if (audience(user).stops) {
    return append(EntryKind::cancellation, 0, now);
  }
  const bool is_repeat =
      user != nobody && user == record_.maker && conclusion_ && !record_.settings.host;
  if (is_repeat) {
    return Change{};
  }
  return refuse(codes::not_host,
                "only its maker may stop a game among bots, or a waiting table with no host");
}

Result<Change> Table::cancel_unjoined(Time waiting_since, Moment now) {
  const bool is_unjoined = status() == TableStatus::waiting && active_.at <= waiting_since;
  return is_unjoined ? append(EntryKind::cancellation, record_.settings.host.value_or(0), now)
                     : Change{};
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

BotDuty Table::bot_duty(Seat seat) const {
  const int number = history_.next_number(seat);
  const Occupant occupant = occupant_now(seat);
  const int level = occupant.kind == OccupantKind::bot ? occupant.bot_level : stand_in_level;
  const Chance chance(derive_seed(record_.seed, fmt::format("bot {} {}", seat, number)));
  return {number, BotTurn{seat, level, chance}, history_.match().bot_task(seat)};
}

Result<Change> Table::play_plan(Seat seat, int number, const std::vector<std::string>& plan,
                                Moment now) {
  if (!bots_to_act().contains(seat) || number != history_.next_number(seat)) {
    return Change{};
  }
  const std::size_t first_number = record_.entries.size();
  Result<> entered = refuse(codes::illegal_action, "the bot chose no action");
  for (const std::string& action : plan) {
    entered = enter({EntryKind::action, seat, action, now.at, now.downtime});
    if (!entered) {
      break;
    }
  }
  if (record_.entries.size() == first_number) {
    return refuse(entered.error());
  }
  return change_since(first_number);
}

Result<Change> Table::append(EntryKind kind, Seat seat, Moment now, std::string action) {
  const std::size_t first_number = record_.entries.size();
  return enter({kind, seat, std::move(action), now.at, now.downtime}).map([&] {
    return change_since(first_number);
  });
}

Change Table::change_since(std::size_t first_number) const {
  Change change{.first_number = static_cast<int>(first_number)};
  change.entries.assign(record_.entries.begin() + change.first_number, record_.entries.end());
  if (const Entry& first = change.entries.front();
      first.kind == EntryKind::join || first.kind == EntryKind::leave) {
    change.newcomer = record_.seats[first.seat];
  }
  if (concluded_length_ > first_number) {
    change.conclusion = conclusion_;
    change.all_acted = history_.have_all_acted();
  }
  if (public_length_ > first_number) {
    change.progress = progress();
  }
  return change;
}

TableStatus Table::status() const {
  if (conclusion_) {
    return TableStatus::over;
  }
  const bool full = std::ranges::count(record_.seats, OccupantKind::open, &Occupant::kind) == 0;
  return full ? TableStatus::playing : TableStatus::waiting;
}

Result<> Table::check_playing() const {
  if (status() == TableStatus::waiting) {
    return refuse(codes::not_started, "the game starts when every seat is taken");
  }
  if (status() == TableStatus::over) {
    return refuse(codes::game_over, "the game is over");
  }
  return {};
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

bool Table::is_host(UserId user) const {
  return record_.settings.host && record_.seats[*record_.settings.host].user == user;
}

Occupant Table::occupant_now(Seat seat) const {
  Occupant occupant = record_.seats[seat];
  const bool cancelled = conclusion_ && conclusion_->ending == Ending::cancelled;
  if (departed_.contains(seat) && info().leaver == Leaver::replaced_by_bot && !cancelled) {
    return {OccupantKind::bot, nobody, occupant.name, stand_in_level};
  }
  return occupant;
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

}  // namespace tabuleiro::inline table
