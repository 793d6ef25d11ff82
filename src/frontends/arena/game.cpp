#include "frontends/arena/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/arena/program_link.hpp"
#include "frontends/arena/protocol_driver.hpp"
#include "frontends/arena/sandbox.hpp"
#include "runtime/secrets.hpp"
#include "table/commands.hpp"
#include "table/request.hpp"

namespace tabuleiro::arena {
namespace {

/// For a program to read the last table, save what it has learnt and exit.
constexpr std::chrono::seconds time_to_leave{1};

constexpr std::size_t longest_error_output = 4096;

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

const OwnSeat& own_seat(const TableView& table, Seat seat) {
  return *std::ranges::find(table.mine, seat, &OwnSeat::seat);
}

/// An entrant's program, for the length of one game.
struct RunningProgram {
  RunningProgram(Launched launched, Protocol protocol, std::stop_token stop)
      : link(std::move(launched.process), std::move(stop)),
        driver(protocol == Protocol::gtp ? speak_gtp(link) : speak_json_lines(link)),
        warden(std::move(launched.warden)) {}

  Result<std::string> ask(const TableView& table, Seat seat, const TimeLimits& limits) {
    const bool started = std::exchange(has_answered, true);
    wake_for(started ? limits.action : limits.action + limits.start);
    Result<std::string> action = driver->ask(table, own_seat(table, seat));
    const Result<> within_limits = warden ? warden->pause() : Result<>{};
    return within_limits.and_then([&] { return action; });
  }

  void wake_for(std::chrono::milliseconds time) {
    if (warden) {
      warden->resume();
    }
    link.allow(time);
  }

  ProgramLink link;
  std::unique_ptr<ProtocolDriver> driver;
  std::unique_ptr<Warden> warden;
  bool has_answered = false;
};

class Referee {
public:
  Referee(const GamePlan& plan, Table table, std::stop_token stop)
      : plan_(plan), played_{std::move(table)}, stop_(std::move(stop)), programs_(sides()) {
    played_.logs.resize(sides());
  }

  Result<PlayedGame> run() && {
    Result<> going;
    for (Side side = 0; side < sides(); ++side) {
      going = going.and_then([&] { return admit(side); });
    }
    for (const LoggedAction& move : plan_.opening) {
      if (going && is_playing()) {
        going = enter(move.seat, move.action);
      }
    }
    while (going && is_playing() && !stop_.stop_requested()) {
      const Seat seat = played_.table.to_act().list().front();
      going = played_.table.bots_to_act().contains(seat) ? ask_built_in(seat) : ask_program(seat);
    }
    if (stop_.stop_requested()) {
      return refuse(codes::unavailable, "interrupted");
    }
    return going.map([this] { return conclude(); });
  }

private:
  int sides() const { return static_cast<int>(plan_.entrants.size()); }
  Side side_of(Seat seat) const { return seat % sides(); }
  bool is_playing() const { return played_.table.status() == TableStatus::playing; }

  Result<> admit(Side side) {
    if (std::ranges::count(plan_.withdrawn, side) > 0) {
      return send_off(side, {forfeits::timed_out, "was not run, having timed out too often"});
    }
    // In a sandbox it starts at its first turn, and so not on a rival's time.
    const bool waits = plan_.sandbox != nullptr;
    return waits || plan_.entrants[side]->protocol == Protocol::built_in ? Result<>{}
                                                                         : start_program(side);
  }

  Result<Launched> launch(const Entrant& entrant) const {
    if (plan_.sandbox != nullptr) {
      return plan_.sandbox->start(entrant, plan_.job);
    }
    return ChildProcess::start(entrant.command).map([](std::unique_ptr<ChildProcess> process) {
      return Launched{std::move(process), nullptr};
    });
  }

  Result<> start_program(Side side) {
    const Entrant& entrant = *plan_.entrants[side];
    return launch(entrant).map([&](Launched launched) {
      programs_[side].emplace(std::move(launched), entrant.protocol, stop_);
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
    std::optional<RunningProgram>& program = programs_[side_of(seat)];
    if (auto started = program ? Result<>{} : start_program(side_of(seat)); !started) {
      return started;
    }
    const TableView table = view_of(played_.table, user_of(side_of(seat)));
    const Result<std::string> action = program->ask(table, seat, plan_.limits);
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

  /// Where bots take over a leaver's seats the game goes on, but the last side left has won it.
  Result<> send_off(Side side, const Refusal& cause) {
    Forfeit forfeit{side, cause};
    if (programs_[side]) {
      dismiss(side);
      const std::string& log = played_.logs[side];
      forfeit.after = static_cast<int>(played_.table.history().steps().size());
      forfeit.error_output = log.substr(log.size() - std::min(log.size(), longest_error_output));
    }
    if (!is_settled_off_the_board()) {
      played_.forfeits.push_back(std::move(forfeit));
    }
    if (!is_playing()) {
      return {};
    }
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
    for (Side side = 0; side < sides(); ++side) {
      if (std::optional<RunningProgram>& program = programs_[side]) {
        program->wake_for(time_to_leave);
        program->driver->conclude(view_of(played_.table, user_of(side)));
        program->link.hang_up();
        dismiss(side);
      }
    }
    played_.winners = winning_sides();
    return std::move(played_);
  }

  bool is_settled_off_the_board() const { return std::ssize(played_.forfeits) == sides() - 1; }

  std::vector<Side> winning_sides() const {
    SeatSet on_the_board;
    for (const Seat seat : played_.table.conclusion()->outcome.winners.list()) {
      on_the_board.insert(side_of(seat));
    }
    std::vector<Side> winners;
    for (Side side = 0; side < sides(); ++side) {
      if (std::ranges::count(played_.forfeits, side, &Forfeit::side) == 0 &&
          (is_settled_off_the_board() || on_the_board.contains(side))) {
        winners.push_back(side);
      }
    }
    return std::ssize(winners) < sides() ? winners : std::vector<Side>{};
  }

  const GamePlan& plan_;
  PlayedGame played_;
  std::stop_token stop_;
  /// By side; nothing for a built-in bot, or for a program that is not running.
  std::vector<std::optional<RunningProgram>> programs_;
};

}  // namespace

Result<Table> set_table(const Catalogue& catalogue, const GamePlan& plan) {
  TableRequest request{.game = std::string(plan.kind->info().id), .options = plan.options};
  request.settings.chat = false;
  request.settings.offers = false;
  for (Seat seat = 0; seat < plan.kind->info().seats; ++seat) {
    const Side side = seat % static_cast<int>(plan.entrants.size());
    request.seats.push_back(occupant_for(*plan.entrants[side], side));
  }
  const std::string id = to_hex(derive_seed(plan.seed, "id")).substr(0, TableIdentity::id_length);
  const TableIdentity identity{id, plan.seed};
  return new_record(catalogue, request, system_time(), identity).and_then([&](TableRecord record) {
    return Table::replay(catalogue, std::move(record));
  });
}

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
