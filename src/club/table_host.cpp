#include "club/table_host.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "club/results.hpp"
#include "club/table_insertion.hpp"
#include "telemetry/counts.hpp"

namespace tabuleiro {
namespace {

/// Each person gets a share of the workers. Games among bots alone get two between them all.
Asker asker_of_bots(const TableRecord& record) {
  const auto person = std::ranges::find(record.seats, OccupantKind::person, &Occupant::kind);
  if (person != record.seats.end()) {
    return {"people", person->user};
  }
  return {record.settings.tournament.empty() ? "exhibitions" : "tournaments"};
}

}  // namespace

TableHost::TableHost(TableHall& hall, std::string id, std::optional<Table> table)
    : hall_(hall),
      id_(std::move(id)),
      table_(std::move(table)),
      last_used_(hall.services.loop.now()) {}

void TableHost::submit(Command command, Inspection done) {
  if (requests_.size() >= most_waiting) {
    done(refuse(codes::unavailable, "too many requests are waiting at this table; try again"));
    return;
  }
  last_used_ = hall_.services.loop.now();
  requests_.push_back({std::move(command), std::move(done)});
  advance();
}

void TableHost::watch(const std::shared_ptr<Watcher>& watcher) {
  watchers_.push_back(watcher);
  unpublished_ = true;
  advance();
}

void TableHost::wake() {
  unpublished_ = true;
  if (requests_.empty()) {
    submit({}, [](const auto&) {});
  }
}

void TableHost::invalidate() {
  stale_ = true;
}

bool TableHost::may_seat(UserId user) const {
  return !table_ || table_->seat_taken_by(user);
}

void TableHost::resume() {
  std::erase_if(watchers_, [](const auto& watcher) { return watcher.expired(); });
  const bool bot_is_owed = table_ && !table_->bots_to_act().empty();
  if (bot_is_owed || (!watchers_.empty() && (stale_ || !table_))) {
    unpublished_ = true;
    advance();
  }
}

bool TableHost::is_idle(Time unused_since) const {
  const bool busy =
      awaiting_store_ || !requests_.empty() || !watchers_.empty() || !thinking_.empty();
  return !busy && (!table_ || table_->status() == TableStatus::over || last_used_ < unused_since);
}

void TableHost::advance() {
  if (std::exchange(advancing_, true)) {
    return;
  }
  while (!awaiting_store_ && (unpublished_ || !requests_.empty())) {
    if (stale_ || !table_) {
      load();
    } else if (std::exchange(unpublished_, false)) {
      publish();
      start_bots();
    } else {
      run_first();
    }
  }
  advancing_ = false;
}

void TableHost::load() {
  table_.reset();
  stale_ = false;
  awaiting_store_ = true;
  hall_.services.reader.run<Loaded>(
      [id = id_](Store& store) -> Result<Loaded> {
        if (auto record = store.tables().find(id)) {
          return Loaded{std::move(*record), store.tables().uptime()};
        }
        return refuse(codes::not_found, "there is no such table");
      },
      [self = shared_from_this()](Result<Loaded> loaded) { self->on_loaded(std::move(loaded)); });
}

void TableHost::on_loaded(Result<Loaded> loaded) {
  auto table = loaded ? Table::replay(hall_.services.catalogue, std::move(loaded->record))
                      : refuse(loaded.error());
  unpublished_ = table.has_value();
  if (table) {
    hall_.timekeeper.learn(loaded->uptime);
    table_ = std::move(*table);
  } else {
    const auto watchers = std::exchange(watchers_, {});
    for (const Request& request : std::exchange(requests_, {})) {
      request.done(refuse(table.error()));
    }
    for (const auto& each : watchers) {
      if (const auto watcher = each.lock()) {
        watcher->notify(refuse(table.error()));
      }
    }
  }
  awaiting_store_ = false;
  advance();
}

void TableHost::run_first() {
  const Moment now = hall_.timekeeper.now();
  if (Change expiry = table_->expire(now); !expiry.entries.empty()) {
    append(std::move(expiry), Cause::expiry);
    return;
  }
  const Command& command = requests_.front().command;
  auto change = command ? command(*table_, now) : Change{};
  if (!change) {
    answer_first(refuse(change.error()));
  } else if (change->entries.empty()) {
    answer_first(&*table_);
  } else {
    append(std::move(*change), Cause::request);
  }
}

void TableHost::append(Change change, Cause cause) {
  awaiting_store_ = true;
  hall_.services.writer.run<Appended>(
      [&catalogue = hall_.services.catalogue, key = table_->record().key,
       change = std::move(change)](Store& store) {
        Appended appended{.stored = append_and_count(store, key, change)};
        appended.actions = std::ranges::count(change.entries, EntryKind::action, &Entry::kind);
        if (change.standing) {
          appended.event = change.conclusion ? TableEvent::Kind::ended : TableEvent::Kind::changed;
        }
        if (appended.stored && change.rematch) {
          appended.rematch = insert_record(store, catalogue, *change.rematch).value();
        }
        return appended;
      },
      [self = shared_from_this(), cause](const Result<Appended>& appended) {
        self->on_appended(appended, cause);
      });
}

void TableHost::on_appended(const Result<Appended>& appended, Cause cause) {
  if (!appended) {
    // The commit's fate is unknown, so only the log can say what the table is now.
    table_.reset();
    answer_first(refuse(appended.error()));
  } else if (appended->stored) {
    telemetry::actions_stored.add(appended->actions);
    unpublished_ = true;
    if (appended->event) {
      hall_.tell_listeners(*appended->event, *table_);
    }
    if (appended->rematch) {
      hall_.announce(*appended->rematch);
    }
    if (cause == Cause::request) {
      answer_first(&*table_);
    }
  } else {
    // The request stays, to be judged again after a reload.
    table_.reset();
  }
  awaiting_store_ = false;
  advance();
}

void TableHost::answer_first(const Result<const Table*>& answer) {
  const Inspection done = std::move(requests_.front().done);
  requests_.pop_front();
  done(answer);
}

void TableHost::publish() {
  // A copy, because a watcher who is notified may add another.
  for (const auto& each : std::vector(watchers_)) {
    const auto watcher = each.lock();
    if (!watcher) {
      continue;
    }
    // Staying silent about what a watcher may not see keeps even the count of secrets secret.
    const int revision = table_->revision_for(watcher->user);
    if (std::exchange(watcher->told_revision, revision) == revision) {
      continue;
    }
    const Result<TableView> view = hall_.view_of(*table_, watcher->user);
    if (!view) {
      std::erase_if(watchers_, [&](const auto& other) { return other.lock() == watcher; });
    }
    watcher->notify(view);
  }
}

void TableHost::start_bots() {
  using Plan = std::vector<std::string>;
  for (const Seat seat : table_->bots_to_act().list()) {
    if (thinking_.contains(seat)) {
      continue;
    }
    thinking_.insert(seat);
    const BotDuty duty = table_->bot_duty(seat);
    hall_.services.workers.run<Plan>(
        asker_of_bots(table_->record()),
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

void TableHost::on_planned(Seat seat, int number, const Result<std::vector<std::string>>& plan) {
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

}  // namespace tabuleiro
