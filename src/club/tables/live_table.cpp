#include "club/tables/live_table.hpp"

#include <algorithm>
#include <utility>

#include "club/ratings/results.hpp"
#include "club/services/disk_costs.hpp"
#include "club/tables/insertion.hpp"
#include "club/tables/shares.hpp"
#include "club/tables/table_store.hpp"
#include "runtime/telemetry/counts.hpp"
#include "table/absence.hpp"

namespace tabuleiro::club {

LiveTable::LiveTable(TablesContext& context, std::string id, std::optional<Table> table)
    : context_(context),
      id_(std::move(id)),
      table_(std::move(table)),
      last_used_(context.services.loop.now()) {}

void LiveTable::submit(Command command, Inspection done, UserId payer) {
  if (requests_.size() >= most_waiting) {
    done(refuse(codes::unavailable, "too many requests are waiting at this table; try again"));
    return;
  }
  last_used_ = context_.services.loop.now();
  requests_.push_back({std::move(command), std::move(done), payer});
  advance();
}

void LiveTable::watch(const std::shared_ptr<Watcher>& watcher) {
  watchers_.push_back(watcher);
  is_stale_ = is_stale_ || context_.services.peers.exist();
  unpublished_ = true;
  advance();
}

void LiveTable::wake() {
  unpublished_ = true;
  if (requests_.empty()) {
    submit({}, [this](const Result<const Table*>& found) {
      if (found) {
        take_over_bots();
      }
    });
  }
}

void LiveTable::invalidate() {
  reseatings_.reset();
  mark_stale();
}

void LiveTable::mark_stale() {
  is_stale_ = true;
}

void LiveTable::hint() {
  mark_stale();
  if (!watchers_.empty()) {
    unpublished_ = true;
    advance();
  }
}

std::optional<TableKey> LiveTable::watched_key() const {
  return table_ && !watchers_.empty() ? std::optional(table_->record().key) : std::nullopt;
}

bool LiveTable::is_behind(const TableVersion& stored) const {
  return table_ &&
         (stored.entries > std::ssize(table_->record().entries) || stored.reseatings > reseatings_);
}

bool LiveTable::may_involve(UserId user) const {
  return !table_ || table_->seat_taken_by(user) || table_->record().maker == user;
}

void LiveTable::resume() {
  std::erase_if(watchers_, [](const auto& watcher) { return watcher.expired(); });
  if (context_.services.peers.exist() && table_ && !thinking_.empty()) {
    lease_bots(context_.timekeeper.now().club_time() + bot_lease, [](const Result<bool>&) {});
  }
  if (table_ && !awaiting_store_) {
    publish_presence();
  }
  const bool bot_is_owed = table_ && table_->bots_to_act() != foreign_bots_;
  if (bot_is_owed || (!watchers_.empty() && (is_stale_ || !table_))) {
    unpublished_ = true;
    advance();
  }
}

bool LiveTable::is_idle(Time unused_since) const {
  const bool busy =
      awaiting_store_ || !requests_.empty() || !watchers_.empty() || !thinking_.empty();
  return !busy && (!table_ || table_->status() == TableStatus::over || last_used_ < unused_since);
}

void LiveTable::advance() {
  if (std::exchange(advancing_, true)) {
    return;
  }
  while (!awaiting_store_ && (unpublished_ || !requests_.empty())) {
    if (!table_) {
      load();
    } else if (is_stale_) {
      catch_up();
    } else if (std::exchange(unpublished_, false)) {
      publish();
      publish_presence();
      start_bots();
    } else {
      run_first();
    }
  }
  advancing_ = false;
}

void LiveTable::run_first() {
  const bool needs_check = context_.services.peers.exist() && !requests_.front().checked;
  if (needs_check && context_.timekeeper.is_guessing()) {
    catch_up();
    return;
  }
  const Moment now = context_.timekeeper.now();
  if (Change expiry = table_->expire(now); !expiry.entries.empty()) {
    append(std::move(expiry), Cause::circumstance);
    return;
  }
  context_.presence.notice(*table_, requests_.front().payer);
  if (!table_->stand_ins().empty()) {
    if (Change back = welcome_back(*table_, context_.presence.at(*table_), now);
        !back.entries.empty()) {
      append(std::move(back), Cause::circumstance);
      return;
    }
  }
  const Command& command = requests_.front().command;
  auto change = command ? command(*table_, now) : Change{};
  if (change && !change->entries.empty()) {
    append(std::move(*change), Cause::request);
  } else if (needs_check) {
    // The request stays, to be judged again.
    catch_up();
  } else if (change) {
    answer_first(&*table_);
  } else {
    answer_first(refuse(change.error()));
  }
}

void LiveTable::append(Change change, Cause cause) {
  Shares& shares = context_.services.shares;
  const UserId payer = cause == Cause::request ? requests_.front().payer : nobody;
  shares.charge(payer == nobody ? sponsor() : shares.requester_of(payer),
                disk_cost::of_entries(change.entries));
  if (change.newcomer) {
    shares.deposit(id_, shares.requester_of(payer),
                   disk_cost::deposit_for(context_.services.catalogue, table_->record()));
  }
  if (change.rematch) {
    change.rematch->maker = payer;
  }
  awaiting_store_ = true;
  context_.services.writer.run<Appended>(
      [&catalogue = context_.services.catalogue, key = table_->record().key,
       reseatings = reseatings_, change = std::move(change)](Store& store) {
        // A rematch copies the seats, so it must be made from those that are stored.
        if (change.rematch && store.tables().versions({key}).at(0).reseatings != reseatings) {
          return Appended{};
        }
        Appended appended{.stored = store.tables().append(key, change)};
        if (appended.stored && change.conclusion) {
          count_result(store, key, change);
        }
        appended.actions = std::ranges::count(change.entries, EntryKind::action, &Entry::kind);
        if (change.progress) {
          appended.event = change.conclusion ? TableEvent::Kind::ended : TableEvent::Kind::changed;
        }
        appended.needs_reload =
            appended.stored && change.newcomer && unrate_if_one_owner(store, key);
        if (appended.stored && change.rematch) {
          appended.rematch = insert_record(store, catalogue, *change.rematch).value();
        }
        return appended;
      },
      [self = shared_from_this(), cause](const Result<Appended>& appended) {
        self->on_appended(appended, cause);
      });
}

void LiveTable::on_appended(const Result<Appended>& appended, Cause cause) {
  if (!appended) {
    // The commit's fate is unknown, so only the log can say what the table is now.
    table_.reset();
    answer_first(refuse(appended.error()));
  } else if (appended->stored) {
    telemetry::actions_stored.add(appended->actions);
    unpublished_ = true;
    context_.services.peers.tell(PeerEvent::table, id_);
    if (appended->event) {
      context_.tell_listeners(*appended->event, *table_);
    }
    if (appended->rematch) {
      charge_maker(context_.services, *appended->rematch);
      context_.announce(*appended->rematch);
    }
    context_.presence.notice(*table_, requests_.front().payer);
    if (appended->needs_reload) {
      // The request stays, and will find itself done.
      table_.reset();
    } else if (cause == Cause::request) {
      answer_first(&*table_);
    }
  } else {
    // The request stays, to be judged again after a reload.
    table_.reset();
  }
  awaiting_store_ = false;
  advance();
}

void LiveTable::answer_first(const Result<const Table*>& answer) {
  const Inspection done = std::move(requests_.front().done);
  requests_.pop_front();
  done(answer);
}

void LiveTable::publish() {
  std::optional<TableView> spare;
  // A copy, because a watcher who is notified may add another.
  for (const auto& each : std::vector(watchers_)) {
    const auto watcher = each.lock();
    if (!watcher) {
      continue;
    }
    // Staying silent about what a watcher may not see keeps even the count of secrets secret.
    const int revision = table_->revision_for(watcher->user);
    const bool reseated = std::exchange(watcher->told_reseatings, reseatings_) != reseatings_;
    if (std::exchange(watcher->told_revision, revision) == revision && !reseated) {
      continue;
    }
    Result<TableView> view = context_.view_of(*table_, watcher->user, std::exchange(spare, {}));
    if (!view) {
      std::erase_if(watchers_, [&](const auto& other) { return other.lock() == watcher; });
    }
    watcher->notify(view);
    if (view) {
      spare = std::move(*view);
    }
  }
}

void LiveTable::publish_presence() {
  std::vector<std::shared_ptr<Watcher>> interested;
  for (const auto& each : watchers_) {
    if (const auto watcher = each.lock()) {
      context_.presence.notice(*table_, watcher->user);
      if (watcher->notify_presence) {
        interested.push_back(watcher);
      }
    }
  }
  if (interested.empty() && table_->stand_ins().empty()) {
    return;
  }
  const Attendance attendance = context_.presence.at(*table_);
  for (const auto& watcher : interested) {
    const PresenceView view = presence_seen_by(*table_, attendance, watcher->user);
    if (table_->audience(watcher->user).watches &&
        std::exchange(watcher->told_presence, view) != view) {
      watcher->notify_presence(view);
    }
  }
  const auto is_back = [&](Seat seat) { return attendance.connected.contains(seat); };
  if (requests_.empty() && std::ranges::any_of(table_->stand_ins().list(), is_back)) {
    submit({}, [](const Result<const Table*>&) {});
  }
}

}  // namespace tabuleiro::club
