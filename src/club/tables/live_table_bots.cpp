// The members of LiveTable that make bots play. Plans are the same on every node and stale ones
// change nothing, so the lease only saves work: no game depends on it.

#include <utility>

#include <spdlog/spdlog.h>

#include "club/tables/live_table.hpp"
#include "club/tables/table_store.hpp"

namespace tabuleiro::club {

Requester LiveTable::sponsor() const {
  return context_.services.shares.requester_of(
      table_->first_person().value_or(table_->record().maker));
}

void LiveTable::start_bots() {
  using Plan = std::vector<std::string>;
  const SeatSet foreign = std::exchange(foreign_bots_, {});
  const SeatSet bots = table_->bots_to_act();
  if (bots.empty()) {
    return;
  }
  Requester requester = sponsor();
  const bool is_attended = table_->first_person().has_value();
  // Bots that have to wait for room are started again by `resume`.
  const bool may_think = is_attended || context_.services.shares.lets_bots_play(requester);
  if (!is_attended) {
    // Games that nobody plays take their turns apart, so that they never queue before a person's.
    requester.group += " unattended";
  }
  for (const Seat seat : bots.list()) {
    if (foreign.contains(seat)) {
      foreign_bots_.insert(seat);
      continue;
    }
    if (thinking_.contains(seat) || !may_think) {
      continue;
    }
    thinking_.insert(seat);
    const BotDuty duty = table_->bot_duty(seat);
    context_.services.workers.run<Plan>(
        requester,
        [duty](const std::stop_token& stop) {
          BotTurn turn = duty.turn;
          turn.stop = stop;
          return duty.task(turn);
        },
        [self = shared_from_this(), seat, number = duty.number](const Result<Plan>& plan) {
          self->on_planned(seat, number, plan);
        });
  }
}

void LiveTable::leave_bots_to_peers(SeatSet ours) {
  if (!context_.services.peers.exist()) {
    return;
  }
  for (const Seat seat : table_->bots_to_act().list()) {
    if (!ours.contains(seat)) {
      foreign_bots_.insert(seat);
    }
  }
}

void LiveTable::take_over_bots() {
  if (foreign_bots_.empty()) {
    return;
  }
  lease_bots(context_.timekeeper.now().club_time(),
             [self = shared_from_this()](const Result<bool>& leased) {
               if (leased.value_or(false)) {
                 self->foreign_bots_ = {};
                 self->unpublished_ = true;
                 self->advance();
               }
             });
}

void LiveTable::lease_bots(Time due_by, Reply<bool> reply) {
  const Time until = context_.timekeeper.now().club_time() + bot_lease;
  context_.services.writer.run<bool>(
      [key = table_->record().key, due_by, until](Store& store) {
        return store.tables().postpone(key, due_by, until);
      },
      std::move(reply));
}

void LiveTable::on_planned(Seat seat, int number, const Result<std::vector<std::string>>& plan) {
  const auto finish = [this, seat](const Result<const Table*>& played) {
    thinking_.erase(seat);
    if (played) {
      // A takeback may have made the plan stale, and the bot may be to act again by now.
      unpublished_ = true;
    } else {
      spdlog::warn("a bot could not move and will try again: {}", played.error().message);
    }
  };
  if (!plan) {
    finish(refuse(plan.error()));
    return;
  }
  submit([seat, number, actions = *plan](
             Table& table, Moment now) { return table.play_plan(seat, number, actions, now); },
         finish);
}

}  // namespace tabuleiro::club
