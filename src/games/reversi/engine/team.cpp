#include "games/reversi/engine/team.hpp"

namespace tabuleiro::reversi {

bool Split::is_moot() const {
  return settled.load(std::memory_order_relaxed) || (parent != nullptr && parent->is_moot());
}

bool Split::descends_from(const Split& ancestor) const {
  return this == &ancestor || (parent != nullptr && parent->descends_from(ancestor));
}

void Team::open(Split& split) {
  {
    const std::lock_guard lock(mutex_);
    open_.push_back(&split);
  }
  changed_.notify_all();
}

std::optional<Team::Job> Team::next_job_under(Split& split) {
  std::unique_lock lock(mutex_);
  while (true) {
    if (const std::optional<Job> job = take_job(&split)) {
      return job;
    }
    if (split.running == 0) {
      std::erase(open_, &split);
      return std::nullopt;
    }
    changed_.wait(lock);
  }
}

std::optional<Team::Job> Team::next_job() {
  std::unique_lock lock(mutex_);
  while (!disbanded_) {
    if (const std::optional<Job> job = take_job(nullptr)) {
      return job;
    }
    changed_.wait(lock);
  }
  return std::nullopt;
}

void Team::finish(const Job& job, std::optional<int> score) {
  bool was_last = false;
  {
    const std::lock_guard lock(mutex_);
    Split& split = *job.split;
    if (score) {
      split.best.consider(*score, job.move.square);
    } else if (!split.is_moot()) {
      split.halted = true;
    }
    if (split.halted || split.best.score > split.bar) {
      split.settled.store(true, std::memory_order_relaxed);
    }
    was_last = --split.running == 0;
  }
  if (was_last) {
    changed_.notify_all();
  }
}

void Team::disband() {
  {
    const std::lock_guard lock(mutex_);
    disbanded_ = true;
  }
  changed_.notify_all();
}

std::optional<Team::Job> Team::take_job(const Split* ancestor) {
  Split* chosen = nullptr;
  for (Split* split : open_) {
    const bool has_work = split->untried.size() > 0 && !split->is_moot();
    if (has_work && (ancestor == nullptr || split->descends_from(*ancestor)) &&
        (chosen == nullptr || split->empties > chosen->empties)) {
      chosen = split;
    }
  }
  if (chosen == nullptr) {
    return std::nullopt;
  }
  ++chosen->running;
  return Job{chosen, chosen->untried.take_best()};
}

}  // namespace tabuleiro::reversi
