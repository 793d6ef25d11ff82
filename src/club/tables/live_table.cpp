#include "club/tables/live_table.hpp"

#include <algorithm>
#include <utility>

#include "club/services/disk_costs.hpp"
#include "club/tables/insertion.hpp"
#include "runtime/telemetry/counts.hpp"
#include "table/commands.hpp"

namespace tabuleiro::club {
namespace {

/// What storing `change` will require, unless the seats have changed hands meanwhile.
Locks locks_for_change(const TableRecord& record, const Change& change) {
  Locks locks;
  locks.table(record.key);
  if (change.newcomer) {
    locks.user(change.newcomer->user);
  }
  if (change.conclusion) {
    for (const Occupant& seat : record.seats) {
      locks.user(seat.nickname.empty() ? nobody : seat.user);
    }
    if (record.settings.ladder) {
      locks.ladder().alone();
    }
  }
  return locks;
}

}  // namespace

struct LiveTable::Appended {
  /// False if another process wrote first.
  bool stored = false;
  /// Whether the store changed more than the copy knows of.
  bool needs_reload = false;
  std::size_t actions = 0;
  std::optional<TableEvent::Kind> event;
  std::shared_ptr<const TableRecord> rematch;
};

struct LiveTable::Loaded {
  std::shared_ptr<Table> table;
  int reseatings = 0;
  Timekeeper::Reading reading;
};

LiveTable::LiveTable(TablesContext& context, std::string id, std::optional<Table> table)
    : context_(context),
      id_(std::move(id)),
      table_(std::move(table)),
      copy_(table_ ? Copy::current : Copy::unusable),
      last_used_(context.services.loop.now()) {}

void LiveTable::submit(Request request) {
  if (queue_.size() >= most_waiting) {
    request.done(
        refuse(codes::unavailable, "too many requests are waiting at this table; try again"));
    return;
  }
  last_used_ = context_.services.loop.now();
  queue_.push_back({std::move(request)});
  advance();
}

void LiveTable::advance() {
  if (phase_ != Phase::resting) {
    return;
  }
  phase_ = Phase::working;
  while (phase_ == Phase::working) {
    if (queue_.empty() && publication_ == Publication::done) {
      phase_ = Phase::resting;
    } else if (copy_ == Copy::unusable) {
      load();
    } else if (copy_ == Copy::stale) {
      catch_up();
    } else if (publication_ == Publication::owed) {
      publish();
    } else {
      run_first();
    }
  }
}

void LiveTable::resume() {
  phase_ = Phase::resting;
  advance();
}

void LiveTable::run_first() {
  const Request& request = queue_.front().request;
  const bool needs_check = context_.services.peers.exist() && !queue_.front().checked;
  if (needs_check && context_.timekeeper.is_guessing()) {
    catch_up();
    return;
  }
  const Moment now = context_.timekeeper.now();
  if (Change expiry = expire(*table_, now); !expiry.entries.empty()) {
    append(std::move(expiry), Cause::circumstance);
    return;
  }
  context_.presence.notice(*table_, request.user);
  if (!table_->stand_ins().empty()) {
    if (Change back = welcome_back(*table_, context_.presence.at(*table_), now);
        !back.entries.empty()) {
      append(std::move(back), Cause::circumstance);
      return;
    }
  }
  auto change = judge(request, now);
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

Result<Change> LiveTable::judge(const Request& request, Moment now) {
  if (request.use && !table_->record().settings.ladder) {
    Shares& shares = context_.services.shares;
    if (const auto room = shares.check(shares.requester_of(request.user), *request.use); !room) {
      return refuse(room.error());
    }
  }
  return request.command ? request.command(*table_, now) : Change{};
}

void LiveTable::append(Change change, Cause cause) {
  Shares& shares = context_.services.shares;
  const UserId payer = cause == Cause::request ? queue_.front().request.user : nobody;
  const bool is_sponsored = payer == nobody || table_->record().settings.ladder;
  shares.charge(is_sponsored ? context_.sponsor_of(*table_) : shares.requester_of(payer),
                disk_cost::of_entries(change.entries));
  if (change.newcomer) {
    shares.deposit(id_, shares.requester_of(payer),
                   disk_cost::deposit_for(context_.services.catalogue, table_->record()));
  }
  if (change.rematch) {
    change.rematch->maker = payer;
  }
  phase_ = Phase::writing;
  Locks locks = locks_for_change(table_->record(), change);
  context_.services.writer.run<Appended>(
      std::move(locks),
      [&catalogue = context_.services.catalogue, key = table_->record().key,
       reseatings = reseatings_, change = std::move(change)](Store& store) {
        TableStore& tables = store.tables();
        // A rematch copies the seats, so it must be made from those that are stored.
        const bool seats_moved =
            change.rematch && tables.versions({key}).at(0).reseatings != reseatings;
        if (seats_moved || !tables.append(key, change)) {
          return Appended{};
        }
        Appended appended{.stored = true,
                          .needs_reload = change.newcomer && tables.hooks.on_seated(key)};
        appended.actions = std::ranges::count(change.entries, EntryKind::action, &Entry::kind);
        if (change.progress) {
          appended.event = change.conclusion ? TableEvent::Kind::ended : TableEvent::Kind::changed;
        }
        if (change.rematch) {
          appended.rematch = std::make_shared<TableRecord>(
              insert_record(store, catalogue, *change.rematch).value());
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
    drop_copy();
    answer_first(refuse(appended.error()));
  } else if (!appended->stored) {
    // The request stays, to be judged again after a reload.
    drop_copy();
  } else {
    telemetry::actions_stored.add(appended->actions);
    publish_soon();
    context_.services.peers.tell(PeerEvent::table, id_);
    if (appended->event) {
      context_.tell_listeners(*appended->event, *table_);
    }
    if (appended->rematch) {
      charge_maker(context_.services, *appended->rematch);
      context_.announce(*appended->rematch);
    }
    context_.presence.notice(*table_, queue_.front().request.user);
    if (appended->needs_reload) {
      // The request stays, and will find itself done.
      drop_copy();
    } else if (cause == Cause::request) {
      answer_first(&*table_);
    }
  }
  resume();
}

void LiveTable::answer_first(const Result<const Table*>& answer) {
  const Inspection done = std::move(queue_.front().request.done);
  queue_.pop_front();
  done(answer);
}

void LiveTable::publish_soon() {
  publication_ = Publication::owed;
  advance();
}

void LiveTable::publish() {
  publication_ = Publication::done;
  watchers_.tell_table(context_, *table_, reseatings_);
  publish_presence();
  bots_.start(*table_);
}

void LiveTable::publish_presence() {
  watchers_.tell_presence(context_.presence, *table_);
  if (table_->stand_ins().empty()) {
    return;
  }
  const SeatSet connected = context_.presence.at(*table_).connected;
  const auto is_back = [&](Seat seat) { return connected.contains(seat); };
  if (queue_.empty() && std::ranges::any_of(table_->stand_ins().list(), is_back)) {
    // Any request welcomes them back.
    submit({});
  }
}

void LiveTable::watch(const std::shared_ptr<Watcher>& watcher) {
  watchers_.add(watcher);
  if (context_.services.peers.exist()) {
    mark_stale();
  }
  publish_soon();
}

void LiveTable::wake() {
  if (queue_.empty()) {
    last_used_ = context_.services.loop.now();
    const auto take_over = [this](const Result<const Table*>& found) {
      if (found) {
        bots_.take_over(**found);
      }
    };
    queue_.push_back({Request{.done = take_over}});
  }
  publish_soon();
}

void LiveTable::sweep() {
  watchers_.forget_those_gone();
  if (table_) {
    bots_.renew_lease(*table_);
  }
  if (table_ && phase_ == Phase::resting) {
    publish_presence();
  }
  const bool watchers_wait = !watchers_.empty() && (!table_ || copy_ != Copy::current);
  if (watchers_wait || (table_ && bots_.has_work(*table_))) {
    publish_soon();
  }
}

void LiveTable::mark_stale() {
  if (copy_ == Copy::current) {
    copy_ = Copy::stale;
  }
}

void LiveTable::hint() {
  mark_stale();
  if (!watchers_.empty()) {
    publish_soon();
  }
}

void LiveTable::hint_reseating() {
  // A load that is under way is only checked afterwards, or frequent logins could starve it.
  if (table_) {
    copy_ = Copy::unusable;
  }
  hint();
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

bool LiveTable::is_idle(Time unused_since) const {
  const bool busy = phase_ != Phase::resting || !watchers_.empty() || bots_.is_thinking();
  return !busy && (!table_ || table_->status() == TableStatus::over || last_used_ < unused_since);
}

void LiveTable::begin_reading() {
  phase_ = Phase::reading;
  copy_ = Copy::current;
  for (Waiting& waiting : queue_) {
    waiting.checked = true;
  }
}

void LiveTable::load() {
  table_.reset();
  begin_reading();
  context_.services.reader.run<Loaded>(
      [&catalogue = context_.services.catalogue, id = id_,
       question = context_.timekeeper.question()](Store& store) -> Result<Loaded> {
        auto record = store.tables().find(id);
        if (!record) {
          return refuse(codes::not_found, "there is no such table");
        }
        const TableVersion version = store.tables().versions({record->key}).at(0);
        // A long game would hold up the loop, so it is replayed here.
        return Table::replay(catalogue, std::move(*record)).map([&](Table&& table) {
          return Loaded{std::make_shared<Table>(std::move(table)), version.reseatings,
                        question.put_to(store)};
        });
      },
      [self = shared_from_this()](const Result<Loaded>& loaded) { self->on_loaded(loaded); });
}

void LiveTable::on_loaded(const Result<Loaded>& loaded) {
  if (loaded) {
    context_.timekeeper.learn(loaded->reading);
    table_ = std::move(*loaded->table);
    reseatings_ = loaded->reseatings;
    bots_.leave_to_peers(*table_);
    publish_soon();
  } else {
    refuse_everyone(loaded.error());
  }
  resume();
}

void LiveTable::catch_up() {
  begin_reading();
  context_.news.ask(
      table_->record().key, static_cast<int>(table_->record().entries.size()),
      [self = shared_from_this()](Result<TableNews> news) { self->on_news(std::move(news)); });
}

void LiveTable::on_news(Result<TableNews> news) {
  if (!news) {
    refuse_everyone(news.error());
  } else if (!take_in(std::move(*news))) {
    drop_copy();
    publish_soon();
  }
  resume();
}

bool LiveTable::take_in(TableNews news) {
  if (news.reading) {
    context_.timekeeper.learn(*news.reading);
  }
  const SeatSet bots_before = table_->bots_to_act();
  for (Entry& entry : news.entries) {
    // Who joined or left is stored with the seats, not in the log.
    if (entry.kind == EntryKind::join || entry.kind == EntryKind::leave ||
        !table_->enter(std::move(entry))) {
      return false;
    }
    publish_soon();
  }
  bots_.leave_to_peers(*table_, bots_before);
  return news.version.entries == std::ssize(table_->record().entries) &&
         news.version.reseatings == reseatings_;
}

void LiveTable::drop_copy() {
  table_.reset();
  copy_ = Copy::unusable;
}

void LiveTable::refuse_everyone(const Refusal& refusal) {
  drop_copy();
  publication_ = Publication::done;
  const Watchers watchers = std::exchange(watchers_, {});
  for (const Waiting& waiting : std::exchange(queue_, {})) {
    waiting.request.done(refuse(refusal));
  }
  watchers.refuse_all(refusal);
}

}  // namespace tabuleiro::club
