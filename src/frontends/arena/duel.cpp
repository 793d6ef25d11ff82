#include "frontends/arena/duel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "frontends/arena/forfeit.hpp"
#include "frontends/arena/speaker.hpp"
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

Result<Table> set_table(const Catalogue& catalogue, const DuelPlan& plan) {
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
      : conversation(std::move(process), std::move(stop)),
        speaker(protocol == Protocol::gtp ? speak_gtp(conversation)
                                          : speak_json_lines(conversation)) {}

  Conversation conversation;
  std::unique_ptr<Speaker> speaker;
  bool has_answered = false;
};

class Referee {
public:
  Referee(const DuelPlan& plan, Table table, std::stop_token stop)
      : plan_(plan), duel_{std::move(table)}, stop_(std::move(stop)) {}

  Result<Duel> run() && {
    Result<> going = start_program(0).and_then([this] { return start_program(1); });
    for (const LoggedAction& move : plan_.opening) {
      going = going.and_then([&] { return enter(move.seat, move.action); });
    }
    while (going && duel_.table.status() == TableStatus::playing && !stop_.stop_requested()) {
      const Seat seat = duel_.table.to_act().list().front();
      going = duel_.table.bots_to_act().contains(seat) ? ask_built_in(seat) : ask_program(seat);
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
    Table& table = duel_.table;
    if (table.bots_to_act().contains(seat)) {
      return enter_plan(seat, table.history().next_number(seat), {action});
    }
    const UserId user = user_of(side_of(seat));
    const Move move{seat, table.history().next_number(seat), action};
    return act(table, user, move, system_time()).map([](const Change&) {});
  }

  Result<> enter_plan(Seat seat, int number, const std::vector<std::string>& plan) {
    return play_plan(duel_.table, seat, number, plan, system_time()).map([](const Change&) {});
  }

  Result<> ask_built_in(Seat seat) {
    BotDuty duty = bot_duty(duel_.table, seat, derive_seed);
    duty.turn.stop = stop_;
    return enter_plan(seat, duty.number, duty.task(duty.turn));
  }

  Result<> ask_program(Seat seat) {
    RunningProgram& program = *programs_[side_of(seat)];
    const TimeLimits& limits = plan_.limits;
    const bool started = std::exchange(program.has_answered, true);
    program.conversation.allow(started ? limits.action : limits.action + limits.start);

    const TableView table = view_of(duel_.table, user_of(side_of(seat)));
    const Result<std::string> action = program.speaker->ask(table, own_seat(table, seat));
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
    if (!duel_.cause) {
      duel_.cause = cause;
      duel_.winner = opponent_of(side);
    }
    dismiss(side);
    const bool resigned = cause.code == forfeits::resigned;
    for (const OwnSeat& own : view_of(duel_.table, user_of(side)).mine) {
      const auto left =
          depart(duel_.table, user_of(side), own.seat,
                 resigned ? Departure::resignation : Departure::walkover, system_time());
      if (!left) {
        return refuse(left.error());
      }
    }
    return {};
  }

  void dismiss(Side side) {
    duel_.logs[side] = programs_[side]->conversation.log();
    programs_[side].reset();
  }

  Duel conclude() {
    for (const Side side : {0, 1}) {
      if (std::optional<RunningProgram>& program = programs_[side]) {
        program->conversation.allow(time_to_leave);
        program->speaker->conclude(view_of(duel_.table, user_of(side)));
        program->conversation.hang_up();
        dismiss(side);
      }
    }
    if (!duel_.cause) {
      duel_.winner = winner_on_the_board();
    }
    return std::move(duel_);
  }

  std::optional<Side> winner_on_the_board() const {
    SeatSet sides;
    for (const Seat seat : duel_.table.conclusion()->outcome.winners.list()) {
      sides.insert(side_of(seat));
    }
    return sides.list().size() == 1 ? std::optional(sides.list().front()) : std::nullopt;
  }

  const DuelPlan& plan_;
  Duel duel_;
  std::stop_token stop_;
  /// By side; nothing for a built-in bot, or for a program that was sent off.
  std::array<std::optional<RunningProgram>, 2> programs_;
};

}  // namespace

Result<Duel> play_duel(const Catalogue& catalogue, const DuelPlan& plan,
                       const std::stop_token& stop) {
  return set_table(catalogue, plan).and_then([&](Table table) {
    return Referee(plan, std::move(table), stop).run();
  });
}

Result<std::vector<LoggedAction>> draw_opening(const DuelPlan& plan, int length, Chance chance) {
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
