#include "club/tables/bot_driver.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "club/tables/live_table.hpp"
#include "runtime/secrets.hpp"
#include "table/commands.hpp"

namespace tabuleiro::club {

void BotDriver::start(const Table& table) {
  const SeatSet bots = table.bots_to_act();
  for (const Seat seat : seats_in(State::left_to_peers).list()) {
    if (!bots.contains(seat)) {
      states_[seat] = State::idle;
    }
  }
  if (bots.empty()) {
    return;
  }
  Requester requester = context_.sponsor_of(table);
  if (!table.first_person()) {
    // Bots that have to wait for room are started again at a sweep.
    if (!context_.services.shares.lets_bots_play(requester)) {
      return;
    }
    // Games that nobody plays take their turns apart, so that they never queue before a person's.
    requester.group += " unattended";
  }
  if (table.record().settings.ladder) {
    // All its tables take their turns as one visitor.
    requester.group = "ladder";
  }
  for (const Seat seat : bots.list()) {
    if (states_[seat] == State::idle) {
      think(table, seat, requester);
    }
  }
}

void BotDriver::think(const Table& table, Seat seat, const Requester& requester) {
  states_[seat] = State::thinking;
  const BotDuty duty = bot_duty(table, seat, derive_seed);
  struct Thought {
    Plan plan;
    std::chrono::microseconds took;
  };
  context_.services.workers.run<Thought>(
      requester,
      [duty](const std::stop_token& stop) {
        const auto began = std::chrono::steady_clock::now();
        BotTurn turn = duty.turn;
        turn.stop = stop;
        Plan plan = duty.task(turn);
        const auto took = std::chrono::steady_clock::now() - began;
        return Thought{std::move(plan), std::chrono::ceil<std::chrono::microseconds>(took)};
      },
      [this, alive = live_.shared_from_this(), seat, number = duty.number,
       on_ladder = table.record().settings.ladder](const Result<Thought>& thought) {
        if (thought && on_ladder) {
          context_.ladder_thinking += thought->took;
        }
        play(seat, number, thought.map([](const Thought& done) { return done.plan; }));
      });
}

void BotDriver::play(Seat seat, int number, const Result<Plan>& plan) {
  const auto finish = [this, seat](const Result<const Table*>& played) {
    states_[seat] = State::idle;
    if (played) {
      // A takeback may have made the plan stale, and the bot may be to act again by now.
      live_.publish_soon();
    } else {
      spdlog::warn("a bot could not move and will try again: {}", played.error().message);
    }
  };
  if (!plan) {
    finish(refuse(plan.error()));
    return;
  }
  const auto command = [seat, number, actions = *plan](Table& table, Moment now) {
    return play_plan(table, seat, number, actions, now);
  };
  live_.submit({.command = command, .done = finish});
}

void BotDriver::leave_to_peers(const Table& table, SeatSet ours) {
  if (!context_.services.peers.exist()) {
    return;
  }
  for (const Seat seat : table.bots_to_act().list()) {
    if (states_[seat] == State::idle && !ours.contains(seat)) {
      states_[seat] = State::left_to_peers;
    }
  }
}

void BotDriver::take_over(const Table& table) {
  if (seats_in(State::left_to_peers).empty()) {
    return;
  }
  ask_for_lease(table, {}, [this, alive = live_.shared_from_this()](const Result<bool>& leased) {
    if (leased.value_or(false)) {
      std::ranges::replace(states_, State::left_to_peers, State::idle);
      live_.publish_soon();
    }
  });
}

void BotDriver::renew_lease(const Table& table) {
  if (context_.services.peers.exist() && is_thinking()) {
    ask_for_lease(table, lease, [](const Result<bool>&) {});
  }
}

void BotDriver::ask_for_lease(const Table& table, Millis margin, Reply<bool> reply) {
  context_.services.writer.run<bool>(
      Locks().table(table.record().key),
      [key = table.record().key, now = context_.timekeeper.now().club_time(),
       margin](Store& store) { return store.tables().postpone(key, now + margin, now + lease); },
      std::move(reply));
}

SeatSet BotDriver::seats_in(State state) const {
  SeatSet seats;
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (states_[seat] == state) {
      seats.insert(seat);
    }
  }
  return seats;
}

}  // namespace tabuleiro::club
