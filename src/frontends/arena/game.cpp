#include "frontends/arena/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "frontends/arena/program_link.hpp"
#include "frontends/arena/protocol_driver.hpp"
#include "runtime/secrets.hpp"
#include "table/commands.hpp"
#include "table/request.hpp"

namespace tabuleiro::arena {
namespace {

/// For a program to read the last table, save what it has learnt and exit.
constexpr std::chrono::seconds time_to_leave{1};

Side side_of(Seat seat) {
  return seat % 2;
}

UserId user_of(Side side) {
  return side + 1;
}

Occupant occupant_for(const Entrant& entrant, Side side) {
  Occupant occupant = entrant.protocol == Protocol::built_in
                          ? Occupant::bot(entrant.level)
                          : Occupant::person({.id = user_of(side), .bot_account = true});
  occupant.name = entrant.name;
  return occupant;
}

Result<Table> set_table(const Catalogue& catalogue, const GamePlan& plan) {
  TableRequest request{.game = std::string(plan.kind->info().id), .options = plan.options};
  request.settings.chat = false;
  request.settings.offers = false;
  for (Seat seat = 0; seat < plan.kind->info().seats; ++seat) {
    request.seats.push_back(occupant_for(*plan.entrants[side_of(seat)], side_of(seat)));
  }
  const TableIdentity identity{random_word(TableIdentity::id_length), plan.seed};
  return new_record(catalogue, request, system_time(), identity).and_then([&](TableRecord record) {
    return Table::replay(catalogue, std::move(record));
  });
}

const OwnSeat& own_seat(const TableView& table, Seat seat) {
  return *std::ranges::find(table.mine, seat, &OwnSeat::seat);
}

/// An entrant's program, for the length of one game.
struct RunningProgram {
  RunningProgram(std::unique_ptr<ChildProcess> process, Protocol protocol, std::stop_token stop)
      : link(std::move(process), std::move(stop)),
        driver(protocol == Protocol::gtp ? speak_gtp(link) : speak_json_lines(link)) {}

  ProgramLink link;
  std::unique_ptr<ProtocolDriver> driver;
  bool has_answered = false;
};

class Referee {
public:
  Referee(const GamePlan& plan, Table table, std::stop_token stop)
      : plan_(plan), played_{std::move(table)}, stop_(std::move(stop)) {}

  Result<PlayedGame> run() && {
    Result<> going = start_program(0).and_then([this] { return start_program(1); });
    for (const LoggedAction& move : plan_.opening) {
      going = going.and_then([&] { return enter(move.seat, move.action); });
    }
    while (going && played_.table.status() == TableStatus::playing && !stop_.stop_requested()) {
      const Seat seat = played_.table.to_act().list().front();
      going = played_.table.bots_to_act().contains(seat) ? ask_built_in(seat) : ask_program(seat);
    }
    if (stop_.stop_requested()) {
      return refuse(codes::unavailable, "interrupted");
    }
    return going.map([this] { return conclude(); });
  }

private:
  Result<> start_program(Side side) {
    const Entrant& entrant = *plan_.entrants[side];
    if (entrant.protocol == Protocol::built_in) {
      return {};
    }
    return ChildProcess::start(entrant.command).map([&](std::unique_ptr<ChildProcess> process) {
      programs_[side].emplace(std::move(process), entrant.protocol, stop_);
    });
  }

  Result<> enter(Seat seat, const std::string& action) {
    Table& table = played_.table;
    if (table.bots_to_act().contains(seat)) {
      return enter_plan(seat, table.history().next_number(seat), {action});
    }
    const UserId user = user_of(side_of(seat));
    const Move move{seat, table.history().next_number(seat), action};
    return act(table, user, move, system_time()).map([](const Change&) {});
  }

  Result<> enter_plan(Seat seat, int number, const std::vector<std::string>& plan) {
    return play_plan(played_.table, seat, number, plan, system_time()).map([](const Change&) {});
  }

  Result<> ask_built_in(Seat seat) {
    BotDuty duty = bot_duty(played_.table, seat, derive_seed);
    duty.turn.stop = stop_;
    return enter_plan(seat, duty.number, duty.task(duty.turn));
  }

  Result<> ask_program(Seat seat) {
    RunningProgram& program = *programs_[side_of(seat)];
    const TimeLimits& limits = plan_.limits;
    const bool started = std::exchange(program.has_answered, true);
    program.link.allow(started ? limits.action : limits.action + limits.start);

    const TableView table = view_of(played_.table, user_of(side_of(seat)));
    const Result<std::string> action = program.driver->ask(table, own_seat(table, seat));
    if (!action) {
      return send_off(side_of(seat), action.error());
    }
    if (const Result<> entered = enter(seat, *action); !entered) {
      const std::string why =
          fmt::format("played {}: {}", excerpt(*action), entered.error().message);
      return send_off(side_of(seat), {forfeits::illegal_action, why});
    }
    return {};
  }

  /// Where bots take over a leaver's seats the game goes on, but its result is settled here.
  Result<> send_off(Side side, const Refusal& cause) {
    if (!played_.cause) {
      played_.cause = cause;
      played_.winner = opponent_of(side);
    }
    dismiss(side);
    const bool resigned = cause.code == forfeits::resigned;
    for (const OwnSeat& own : view_of(played_.table, user_of(side)).mine) {
      const auto left =
          depart(played_.table, user_of(side), own.seat,
                 resigned ? Departure::resignation : Departure::walkover, system_time());
      if (!left) {
        return refuse(left.error());
      }
    }
    return {};
  }

  void dismiss(Side side) {
    played_.logs[side] = programs_[side]->link.log();
    programs_[side].reset();
  }

  PlayedGame conclude() {
    for (const Side side : {0, 1}) {
      if (std::optional<RunningProgram>& program = programs_[side]) {
        program->link.allow(time_to_leave);
        program->driver->conclude(view_of(played_.table, user_of(side)));
        program->link.hang_up();
        dismiss(side);
      }
    }
    if (!played_.cause) {
      played_.winner = winner_on_the_board();
    }
    return std::move(played_);
  }

  std::optional<Side> winner_on_the_board() const {
    SeatSet sides;
    for (const Seat seat : played_.table.conclusion()->outcome.winners.list()) {
      sides.insert(side_of(seat));
    }
    return sides.list().size() == 1 ? std::optional(sides.list().front()) : std::nullopt;
  }

  const GamePlan& plan_;
  PlayedGame played_;
  std::stop_token stop_;
  /// By side; nothing for a built-in bot, or for a program that was sent off.
  std::array<std::optional<RunningProgram>, 2> programs_;
};

}  // namespace

Result<PlayedGame> play_game(const Catalogue& catalogue, const GamePlan& plan,
                             const std::stop_token& stop) {
  return set_table(catalogue, plan).and_then([&](Table table) {
    return Referee(plan, std::move(table), stop).run();
  });
}

Result<std::vector<LoggedAction>> draw_opening(const GamePlan& plan, int length, Chance chance) {
  constexpr int most_attempts = 100;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    const std::unique_ptr<Match> match = plan.kind->start(plan.options, plan.seed);
    std::vector<LoggedAction> opening;
    while (std::ssize(opening) < length && !match->outcome()) {
      const Seat seat = chance.pick(match->to_act().list());
      opening.push_back({seat, match->play(seat, chance.pick(match->legal_actions(seat)))->action});
    }
    if (!match->outcome()) {
      return opening;
    }
  }
  return refuse(codes::bad_request,
                fmt::format("an opening of {} random actions leaves nothing of {} to play", length,
                            plan.kind->info().id));
}

}  // namespace tabuleiro::arena
