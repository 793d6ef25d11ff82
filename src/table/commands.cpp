#include "table/commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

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

Result<> check_playing(const Table& table) {
  if (table.status() == TableStatus::waiting) {
    return refuse(codes::not_started, "the game starts when every seat is taken");
  }
  if (table.status() == TableStatus::over) {
    return refuse(codes::game_over, "the game is over");
  }
  return {};
}

void time_out(Table& table, Seat seat, Moment now) {
  const std::vector<std::string> actions = table.history().match().overtime_actions(seat);
  table.write(EntryKind::timeout, seat, now);
  for (const std::string& action : actions) {
    table.write(EntryKind::action, seat, now, action);
  }
}

/// No built-in bot may play a turn for a bot that is being rated.
EntryKind lapse_on_the_ladder(const Table& table, Seat seat, Moment now) {
  // A program may need longer than its turn to find the server again.
  if (now.downtime > table.record().downtime) {
    return EntryKind::cancellation;
  }
  if (!table.history().has_acted(seat)) {
    return EntryKind::no_show;
  }
  const bool would_play_on = table.info().leaver == Leaver::replaced_by_bot ||
                             !table.history().match().overtime_actions(seat).empty();
  return would_play_on ? EntryKind::walkover : EntryKind::timeout;
}

void run_out_of_time(Table& table, Seat seat, Moment now) {
  if (table.record().settings.ladder) {
    table.write(lapse_on_the_ladder(table, seat, now), seat, now);
    return;
  }
  const bool in_tournament = !table.record().settings.tournament.empty();
  const bool has_stand_ins = table.info().leaver == Leaver::replaced_by_bot;
  const bool plays_on = has_stand_ins || (table.seats_of_company().empty() &&
                                          !table.history().match().overtime_actions(seat).empty());
  // A game can start long after its invite or rematch offer, when its maker has gone. Nobody
  // should lose one that they never saw.
  const bool never_came =
      !table.history().has_acted(seat) && (!plays_on || table.clock().is_limited_by_no_show(seat));
  if (!never_came) {
    time_out(table, seat, now);
  } else if (in_tournament || has_stand_ins) {
    table.write(EntryKind::no_show, seat, now);
  } else {
    table.write(EntryKind::cancellation, seat, now);
  }
}

}  // namespace

Result<Change> join(Table& table, const User& user, Moment now, bool invited) {
  if (!table.seats_held_by(user.id).empty()) {
    return Change{};
  }
  if (table.status() == TableStatus::over) {
    return refuse(codes::game_over, "the game is over");
  }
  const TableRecord& record = table.record();
  const auto open = std::ranges::find(record.seats, OccupantKind::open, &Occupant::kind);
  if (open == record.seats.end()) {
    return refuse(codes::table_full, "every seat at this table is taken");
  }
  if (std::ssize(record.entries) >= Table::most_entries_before_the_start) {
    return refuse(codes::not_allowed, "too many have come and gone at this table; make another");
  }
  if (record.settings.invite_only && !invited) {
    return refuse(codes::bad_invite, "this table's seats are by invitation; ask for its link");
  }
  if (record.rated && user.nickname.empty()) {
    return refuse(codes::players_only, "a guest cannot join a rated game; log in or sign up");
  }
  const auto name = display_name(user.name);
  if (!name) {
    return refuse(name.error());
  }
  Occupant newcomer = Occupant::person(user);
  newcomer.name = *name;
  return table.reseat(static_cast<Seat>(open - record.seats.begin()), newcomer, now);
}

Result<Change> act(Table& table, UserId user, const Move& move, Moment now) {
  if (const auto held = table.check_holder(user, move.seat); !held) {
    return refuse(held.error());
  }
  const MoveHistory& history = table.history();
  const int earlier = history.entry_numbered(move.seat, move.number).value_or(MoveHistory::skipped);
  if (earlier != MoveHistory::skipped &&
      table.kind().canonical(move.action) == table.record().entries[earlier].action) {
    return Change{};
  }
  if (const auto playing = check_playing(table); !playing) {
    return refuse(playing.error());
  }
  if (table.has_departed(move.seat)) {
    return refuse(codes::not_your_seat, "you left this seat, and a bot now plays it");
  }
  if (table.stand_ins().contains(move.seat)) {
    return refuse(codes::not_your_turn, "a bot is playing for you; look at the table to come back");
  }
  if (table.overdue().contains(move.seat)) {
    return refuse(codes::not_your_turn, "your time ran out, and a bot is taking this turn");
  }
  if (!table.to_act().contains(move.seat)) {
    return refuse(codes::not_your_turn, "it is not this seat's turn");
  }
  if (const int expected = history.next_number(move.seat); move.number != expected) {
    return refuse(codes::wrong_number, fmt::format("this seat's next action is number {}, not {}",
                                                   expected, move.number));
  }
  auto change = table.append(EntryKind::action, move.seat, now, move.action);
  if (change && !change->progress &&
      history.count_secrets_of(move.seat) >= Table::most_actions_a_turn) {
    if (table.record().settings.ladder) {
      table.write(EntryKind::walkover, move.seat, now);
    } else {
      time_out(table, move.seat, now);
    }
    return table.change_since(change->first_number);
  }
  return change;
}

Result<Change> depart(Table& table, UserId user, Seat seat, Departure departure, Moment now) {
  if (const auto held = table.check_holder(user, seat); !held) {
    return refuse(held.error());
  }
  if (table.has_departed(seat)) {
    return Change{};
  }
  const std::optional<Seat> host = table.record().settings.host;
  const bool is_host = host && table.record().seats[*host].user == user;
  const bool waiting = table.status() == TableStatus::waiting;
  if (waiting && departure != Departure::cancellation && !is_host) {
    return table.reseat(seat, {}, now);
  }
  const EntryKind kind = waiting ? EntryKind::cancellation : entry_kind_of(departure);
  if (kind == EntryKind::cancellation && table.record().settings.is_arranged()) {
    return refuse(codes::not_allowed, "a tournament or ladder game cannot be cancelled");
  }
  return table.append(kind, seat, now);
}

Result<Change> switch_chat(Table& table, UserId user, bool on, Moment now) {
  if (!table.audience(user).switches_chat) {
    return refuse(codes::not_host, "only the table's host may switch its chat");
  }
  if (on == table.is_chat_on()) {
    return Change{};
  }
  // Turning it off is always possible, so the limit cannot leave a chat stuck on.
  if (on && table.chat_switches() >= Table::most_chat_switches) {
    return refuse(codes::not_allowed, fmt::format("a table's chat may be switched {} times",
                                                  Table::most_chat_switches));
  }
  return table.append(on ? EntryKind::chat_on : EntryKind::chat_off, *table.record().settings.host,
                      now);
}

Result<Change> stop(Table& table, UserId user, Moment now) {
  if (table.audience(user).stops) {
    return table.append(EntryKind::cancellation, 0, now);
  }
  const bool is_repeat = user != nobody && user == table.record().maker && table.conclusion() &&
                         !table.record().settings.host;
  if (is_repeat) {
    return Change{};
  }
  return refuse(codes::not_host,
                "only its maker may stop a game among bots, or a waiting table with no host");
}

Result<Change> cancel_unjoined(Table& table, Time waiting_since, Moment now) {
  const bool is_unjoined =
      table.status() == TableStatus::waiting && table.last_active().at <= waiting_since;
  return is_unjoined
             ? table.append(EntryKind::cancellation, table.record().settings.host.value_or(0), now)
             : Change{};
}

Change expire(Table& table, Moment now) {
  const std::size_t first_number = table.record().entries.size();
  while (const auto seat = table.clock().first_to_run_out()) {
    if (table.clock().deadline_of(*seat) > now.club_time()) {
      break;
    }
    run_out_of_time(table, *seat, now);
  }
  return table.change_since(first_number);
}

BotDuty bot_duty(const Table& table, Seat seat, KeyedHash hash) {
  const int number = table.history().next_number(seat);
  const Occupant occupant = table.occupant_now(seat);
  const int level = occupant.kind == OccupantKind::bot ? occupant.bot_level : Table::stand_in_level;
  const Chance chance(hash(table.record().seed, fmt::format("bot {} {}", seat, number)));
  return {number, BotTurn{seat, level, chance}, table.history().match().bot_task(seat)};
}

Result<Change> play_plan(Table& table, Seat seat, int number, const std::vector<std::string>& plan,
                         Moment now) {
  if (!table.bots_to_act().contains(seat) || number != table.history().next_number(seat)) {
    return Change{};
  }
  const std::size_t first_number = table.record().entries.size();
  Result<> entered = refuse(codes::illegal_action, "the bot chose no action");
  for (const std::string& action : plan) {
    entered = table.enter({EntryKind::action, seat, action, now.at, now.downtime});
    if (!entered) {
      break;
    }
  }
  if (table.record().entries.size() == first_number) {
    return refuse(entered.error());
  }
  return table.change_since(first_number);
}

}  // namespace tabuleiro::inline table
