#include "club/services/store_thread.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <iterator>

namespace tabuleiro::club {
namespace {

/// The least time from the start of a commit of `jobs` to the start of the next. A commit costs as
/// much CPU as dozens of moves, so a busy club does better to let its batches fill.
std::chrono::microseconds spacing_after(std::size_t jobs) {
  constexpr std::chrono::microseconds for_each_extra_job{250};
  constexpr std::chrono::microseconds longest{5000};
  return std::min(longest, for_each_extra_job * (static_cast<int>(jobs) - 1));
}

/// A job that keeps finding more to lock takes the whole club after this many.
constexpr int most_restarts = 8;
constexpr std::size_t most_reads_together = 16;

bool is_caused_by(StoreError::Cause cause, const std::exception& error) {
  const auto* const reported = dynamic_cast<const StoreError*>(&error);
  return reported != nullptr && reported->cause() == cause;
}

}  // namespace

class StoreThread::Outbox : public std::enable_shared_from_this<Outbox> {
public:
  explicit Outbox(Loop& loop) : loop_(loop) {}

  /// On the store's thread, for jobs that are on their way to `add`.
  void expect(std::size_t jobs) { unanswered_ += jobs; }

  /// On the store's thread. While the loop has a long line of replies to give, an early commit
  /// would only lengthen the line. A later one is larger, so that its moves share the log's pages.
  void await_short_line() const {
    using namespace std::chrono_literals;
    constexpr std::size_t short_line = 256;
    const auto deadline = std::chrono::steady_clock::now() + 100ms;
    while (unanswered_ > short_line && std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(2ms);
    }
  }

  void add(const Batch& batch, const std::optional<Refusal>& failure) {
    for (const auto& job : batch) {
      finished_.push_back({job, failure});
    }
    if (!std::exchange(is_answering_, true)) {
      answer_some();
    }
  }

private:
  struct Finished {
    std::shared_ptr<Job> job;
    std::optional<Refusal> failure;
  };

  /// A few at a time, so that their messages are sent while still in the processor's cache.
  void answer_some() {
    constexpr int most_at_once = 16;
    for (int count = 0; count < most_at_once && !finished_.empty(); ++count) {
      const Finished next = std::move(finished_.front());
      finished_.pop_front();
      --unanswered_;
      if (next.failure) {
        next.job->fail(*next.failure);
      } else {
        next.job->answer();
      }
    }
    is_answering_ = !finished_.empty();
    if (is_answering_) {
      loop_.post([self = shared_from_this()] { self->answer_some(); });
    }
  }

  Loop& loop_;
  std::deque<Finished> finished_;
  std::atomic<std::size_t> unanswered_ = 0;
  bool is_answering_ = false;
};

StoreThread::StoreThread(Loop& loop, std::unique_ptr<Store> store, Access access)
    : loop_(loop),
      store_(std::move(store)),
      access_(access),
      outbox_(std::make_shared<Outbox>(loop)),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void StoreThread::submit(std::shared_ptr<Job> job) {
  if (!jobs_.try_push(job)) {
    job->fail({codes::unavailable, "the store is overloaded; try again"});
  }
}

void StoreThread::serve(const std::stop_token& stop) {
  // Reads gain from sharing a transaction only where its start and its end are round trips.
  const std::size_t most_reads = store_->has_concurrent_writers() ? most_reads_together : 1;
  const std::size_t batch_size = access_ == Access::write ? most_waiting : most_reads;
  while (true) {
    Batch batch = jobs_.take(batch_size, stop);
    if (batch.empty()) {
      return;
    }
    const auto next_start = std::chrono::steady_clock::now() + spacing_after(batch.size());
    commit(batch);
    std::this_thread::sleep_until(next_start);
    if (access_ == Access::write) {
      outbox_->await_short_line();
    }
  }
}

void StoreThread::commit(std::span<std::shared_ptr<Job>> jobs) {
  std::size_t count = jobs.size();
  while (!jobs.empty()) {
    count = count_sharing(jobs.first(count));
    const std::optional<Failure> failure = attempt(jobs.first(count));
    if (failure && failure->culprit.value_or(0) > 0) {
      // Those before it commit by themselves, so that many culprits do not repeat them many times.
      count = *failure->culprit;
      continue;
    }
    if (Job& first = *jobs.front(); failure && failure->remedy && first.restarts <= most_restarts) {
      first.locks.add(first.restarts++ < most_restarts ? *failure->remedy : Locks::whole_club());
      continue;
    }
    if (failure) {
      health_.on_failure(failure->cause);
      count = failure->culprit ? 1 : jobs.size();
    }
    hand_back(jobs.first(count), failure);
    jobs = jobs.subspan(count);
    count = jobs.size();
  }
}

std::size_t StoreThread::count_sharing(std::span<const std::shared_ptr<Job>> jobs) const {
  if (!store_->has_concurrent_writers()) {
    return jobs.size();
  }
  const Locks& first = jobs.front()->locks;
  std::size_t count = 0;
  std::size_t weight = 0;
  for (const auto& job : jobs) {
    const Locks& locks = job->locks;
    // A job with no lock still makes the others hold theirs for longer.
    weight += std::max<std::size_t>(locks.keys().size(), 1);
    const bool fits = weight <= Locks::most && !first.is_alone() && !locks.is_alone() &&
                      locks.is_whole_club() == first.is_whole_club();
    if (count > 0 && !fits) {
      break;
    }
    ++count;
  }
  return count;
}

std::optional<StoreThread::Failure> StoreThread::attempt(
    std::span<const std::shared_ptr<Job>> jobs) {
  Locks locks;
  if (store_->has_concurrent_writers()) {
    for (const auto& job : jobs) {
      locks.add(job->locks);
    }
  }
  std::optional<std::size_t> running;
  try {
    const auto started = StoreHealth::Clock::now();
    store_->transaction(access_, locks, [&] {
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        running = index;
        jobs[index]->perform(*store_);
      }
      running.reset();
    });
    health_.on_commit(jobs.size(), started);
    return std::nullopt;
  } catch (const LocksMissing& missing) {
    return Failure{missing.what(), running, missing.needed()};
  } catch (const std::exception& error) {
    if (is_caused_by(StoreError::Cause::deadlock, error)) {
      return Failure{error.what(), std::nullopt, Locks()};
    }
    return Failure{error.what(),
                   is_caused_by(StoreError::Cause::outage, error) ? std::nullopt : running};
  }
}

void StoreThread::hand_back(std::span<std::shared_ptr<Job>> jobs,
                            const std::optional<Failure>& failure) {
  std::optional<Refusal> refusal;
  if (failure) {
    refusal = Refusal{codes::unavailable, "the store failed: " + failure->cause};
  }
  outbox_->expect(jobs.size());
  Batch batch(std::make_move_iterator(jobs.begin()), std::make_move_iterator(jobs.end()));
  loop_.post(
      [outbox = outbox_, batch = std::move(batch), refusal] { outbox->add(batch, refusal); });
}

}  // namespace tabuleiro::club
