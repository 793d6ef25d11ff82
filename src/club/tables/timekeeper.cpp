#include "club/tables/timekeeper.hpp"

#include <algorithm>

#include "club/tables/table_store.hpp"

namespace tabuleiro::club {
namespace {

/// The account at `now`, for a server that has been serving since `since`.
Uptime account_at(const Uptime& stored, Time now, Time since, bool has_peers) {
  const bool others_kept_serving =
      has_peers && stored.seen_at && since - *stored.seen_at <= 2 * Timekeeper::beat_interval;
  return stored.seen_again(now, others_kept_serving ? Time{} : since);
}

Uptime give_sign_of_life(Store& store, const Uptime& before, Uptime after) {
  TableStore& tables = store.tables();
  // An idle server writes nothing.
  if (after.seen_at && tables.due({}, Time::max(), 1).ids.empty()) {
    // Any table might be starting a clock, and counting on the watch that this ends.
    store.require(Locks::whole_club());
    after.seen_at.reset();
  }
  if (after != before) {
    tables.put_uptime(after);
  }
  return after;
}

}  // namespace

Timekeeper::Reading Timekeeper::Question::put_to(Store& store) const {
  return {store.tables().uptime(), wants_clock ? store.tables().clock() : std::nullopt, asked};
}

Timekeeper::Timekeeper(Services& services, Wake wake)
    : services_(services), wake_(std::move(wake)), serving_since_(own_time()) {
  if (!services.store_is_networked) {
    return;
  }
  // The reader keeps order, so the time is set before any caller has been identified.
  services.reader.run<Reading>([asking = question()](Store& store) { return asking.put_to(store); },
                               [this](const Result<Reading>& reading) {
                                 if (reading) {
                                   learn(*reading);
                                 }
                               });
}

Moment Timekeeper::now() const {
  const Time at = services_.loop.now();
  const Time since = serving_since_ + services_.loop.correction();
  return {at, account_at(uptime_, at, since, services_.peers.exist()).downtime};
}

bool Timekeeper::is_guessing() const {
  return services_.peers.exist() && now().downtime != uptime_.downtime;
}

void Timekeeper::learn(const Reading& reading) {
  follow_clock(reading);
  const bool beats_tell = woken_until_ && !services_.peers.exist();
  if (!beats_tell && reading.uptime.downtime >= uptime_.downtime) {
    uptime_ = reading.uptime;
  }
}

void Timekeeper::learn_downtime(Millis downtime) {
  if (!woken_until_ && downtime >= uptime_.downtime) {
    uptime_ = {.downtime = downtime};
  }
}

void Timekeeper::tick() {
  if (awaiting_store_) {
    return;
  }
  const Time now = services_.loop.now();
  const bool calendar_went_back = now + beat_interval < next_beat_;
  if (now >= next_beat_ || calendar_went_back) {
    next_beat_ = now + beat_interval;
    beat();
  } else if (woken_until_ && uptime_.seen_at) {
    look_for_due();
  }
}

void Timekeeper::follow_clock(const Reading& reading) {
  const Time answered = own_time();
  if (!reading.clock || answered < reading.asked) {
    return;
  }
  // The store read its clock between the question and the answer. Moving only as far as that
  // proves keeps a slow answer from disturbing the time.
  services_.loop.set_correction(std::clamp(services_.loop.correction(), *reading.clock - answered,
                                           *reading.clock - reading.asked));
}

void Timekeeper::beat() {
  awaiting_store_ = true;
  services_.writer.run<Findings>(
      Locks().uptime().alone(),
      [asking = question(), loop_time = services_.loop.now(), served = own_time() - serving_since_,
       has_peers = services_.peers.exist(), woken = woken_until_,
       retried = retried_until_](Store& store) {
        Reading reading = asking.put_to(store);
        const Time now = reading.clock.value_or(loop_time);
        const Uptime account = account_at(reading.uptime, now, now - served, has_peers);
        reading.uptime = give_sign_of_life(store, reading.uptime, account);
        const Time until = now - reading.uptime.downtime;
        Findings found{reading, until,
                       store.tables().due(woken.value_or(DueMark{}), until, most_woken_at_once)};
        if (woken) {
          found.still_due =
              store.tables().due(retried, std::min(woken->due, until), most_woken_at_once);
        }
        return found;
      },
      [this](const Result<Findings>& found) {
        if (!found) {
          // Nobody could move here either, however short the failure turns out to be.
          serving_since_ = own_time();
        }
        on_found(found);
      });
}

void Timekeeper::look_for_due() {
  awaiting_store_ = true;
  services_.reader.run<Findings>(
      [after = *woken_until_, until = now().club_time()](Store& store) {
        return Findings{std::nullopt, until, store.tables().due(after, until, most_woken_at_once)};
      },
      std::bind_front(&Timekeeper::on_found, this));
}

void Timekeeper::on_found(const Result<Findings>& found) {
  awaiting_store_ = false;
  if (!found) {
    return;
  }
  if (found->reading) {
    follow_clock(*found->reading);
    uptime_ = found->reading->uptime;
    retried_until_ = found->still_due.stopped_at.value_or(DueMark{});
  }
  woken_until_ = found->newly_due.stopped_at.value_or(DueMark::after(found->until));
  for (const DueTables* tables : {&found->newly_due, &found->still_due}) {
    for (const std::string& id : tables->ids) {
      wake_(id);
    }
  }
}

}  // namespace tabuleiro::club
