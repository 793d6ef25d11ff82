#include "club/timekeeper.hpp"

namespace tabuleiro {
namespace {

Uptime give_sign_of_life(TableStore& tables, Time now, Time started) {
  const Uptime before = tables.uptime();
  Uptime after = before.seen_again(now, started);
  // An idle server writes nothing.
  if (tables.due(Time::min(), Time::max(), 1).empty()) {
    after.seen_at.reset();
  }
  if (after != before) {
    tables.put_uptime(after);
  }
  return after;
}

}  // namespace

void Timekeeper::learn(const Uptime& stored) {
  if (!checked_until_ && stored.downtime >= uptime_.downtime) {
    uptime_ = stored;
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
  } else if (checked_until_ && uptime_.seen_at) {
    look_for_due();
  }
}

void Timekeeper::beat() {
  awaiting_store_ = true;
  services_.writer.run<Findings>(
      [now = services_.loop.now(), started = started_](Store& store) {
        const Uptime uptime = give_sign_of_life(store.tables(), now, started);
        const Time until = uptime.moment_at(now).club_time();
        return Findings{uptime, until, store.tables().due(Time::min(), until, most_woken_at_once)};
      },
      std::bind_front(&Timekeeper::on_found, this));
}

void Timekeeper::look_for_due() {
  awaiting_store_ = true;
  services_.reader.run<Findings>(
      [uptime = uptime_, after = *checked_until_, until = now().club_time()](Store& store) {
        return Findings{uptime, until, store.tables().due(after, until, most_woken_at_once)};
      },
      std::bind_front(&Timekeeper::on_found, this));
}

void Timekeeper::on_found(const Result<Findings>& found) {
  awaiting_store_ = false;
  if (!found) {
    return;
  }
  uptime_ = found->uptime;
  checked_until_ = found->checked_until;
  for (const std::string& id : found->due) {
    wake_(id);
  }
}

}  // namespace tabuleiro
