#include "club/ladder/starter.hpp"

#include <algorithm>
#include <utility>

#include "club/ladder/ladder_games.hpp"
#include "runtime/secrets.hpp"

namespace tabuleiro::club {
namespace {

void keep_only(LadderField& field, const std::set<UserId>& bots) {
  std::erase_if(field.entrants,
                [&](const Climber& climber) { return !bots.contains(climber.rung.user_id); });
}

}  // namespace

void LadderStarter::sweep() {
  const Time now = services_.loop.now();
  if (awaiting_store_ || std::chrono::abs(now - swept_at_) < busy_interval) {
    return;
  }
  swept_at_ = now;
  if (call_roll().empty() && !is_stale_ && std::chrono::abs(now - read_at_) < idle_interval) {
    return;
  }
  read_at_ = now;
  is_stale_ = false;
  awaiting_store_ = true;
  services_.reader.run<LadderField>(read_ladder_field, [this](const Result<LadderField>& field) {
    awaiting_store_ = false;
    if (field) {
      plan(*field);
    }
  });
}

std::set<UserId> LadderStarter::call_roll() {
  std::set<UserId> present;
  for (const auto& [user, seen_at] : entrants_) {
    if (online_.has(user, seen_at)) {
      present.insert(user);
    }
  }
  present_->set(present);
  return present;
}

int LadderStarter::highest_affordable_level() {
  using std::chrono::microseconds;
  const Time now = services_.loop.now();
  const microseconds passed = std::chrono::abs(now - std::exchange(thinking_counted_at_, now));
  thinking_ahead_ =
      std::max(microseconds(0), thinking_ahead_ - passed / ladder_share::time_for_thinking) +
      tables_.take_ladder_thinking();
  return thinking_ahead_ < ladder_share::thinking_burst ? top_bot_level
                                                        : ladder_share::highest_cheap_level;
}

void LadderStarter::plan(LadderField field) {
  entrants_.clear();
  for (const Climber& climber : field.entrants) {
    entrants_[climber.rung.user_id] = climber.seen_at;
  }
  keep_only(field, call_roll());
  const LadderTerms terms{services_.loop.now(), highest_affordable_level(), random_seed().front()};
  const std::vector<PlannedGame> games =
      plan_ladder_games(services_.catalogue, std::move(field), terms);
  const bool disk_has_room = services_.shares.check({}, Shares::Use::bulk).has_value();
  if (!games.empty() && disk_has_room) {
    start(games, terms);
  }
}

void LadderStarter::start(const std::vector<PlannedGame>& games, const LadderTerms& terms) {
  Locks locks = Locks().ladder().alone();
  std::set<UserId> bots;
  for (const PlannedGame& game : games) {
    for (const PlannedSeat& seat : game.seats) {
      if (seat.climber) {
        bots.insert(seat.climber->rung.user_id);
        locks.user(seat.climber->rung.user_id).user(seat.climber->owner);
      }
    }
  }
  awaiting_store_ = true;
  services_.writer.run<std::vector<TableRecord>>(
      std::move(locks),
      [&catalogue = services_.catalogue, bots, terms](Store& store) {
        LadderField field = read_ladder_field(store);
        keep_only(field, bots);
        std::vector<TableRecord> records;
        for (const PlannedGame& game : plan_ladder_games(catalogue, std::move(field), terms)) {
          records.push_back(start_ladder_game(store, catalogue, game, terms.now));
        }
        return records;
      },
      [this](const Result<std::vector<TableRecord>>& records) {
        awaiting_store_ = false;
        for (const TableRecord& record : records.value_or(std::vector<TableRecord>())) {
          tables_.announce(record);
        }
      });
}

}  // namespace tabuleiro::club
