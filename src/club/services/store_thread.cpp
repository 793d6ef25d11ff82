#include "club/services/store_thread.hpp"

#include <algorithm>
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

bool is_outage(const std::exception& error) {
  const auto* const reported = dynamic_cast<const StoreError*>(&error);
  return reported != nullptr && reported->cause() == StoreError::Cause::outage;
}

}  // namespace

class StoreThread::Outbox : public std::enable_shared_from_this<Outbox> {
public:
  explicit Outbox(Loop& loop) : loop_(loop) {}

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
  // Reads gain nothing from sharing a transaction, and one that fails should fail alone.
  const std::size_t batch_size = access_ == Access::write ? most_waiting : 1;
  while (true) {
    Batch batch = jobs_.take(batch_size, stop);
    if (batch.empty()) {
      return;
    }
    const auto next_start = std::chrono::steady_clock::now() + spacing_after(batch.size());
    commit(batch);
    std::this_thread::sleep_until(next_start);
  }
}

void StoreThread::commit(std::span<std::shared_ptr<Job>> jobs) {
  std::size_t count = jobs.size();
  while (!jobs.empty()) {
    const std::optional<Failure> failure = attempt(jobs.first(count));
    if (failure && failure->culprit.value_or(0) > 0) {
      // Those before it commit by themselves, so that many culprits do not repeat them many times.
      count = *failure->culprit;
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

std::optional<StoreThread::Failure> StoreThread::attempt(
    std::span<const std::shared_ptr<Job>> jobs) {
  std::optional<std::size_t> running;
  try {
    const auto started = StoreHealth::Clock::now();
    store_->transaction(access_, [&] {
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        running = index;
        jobs[index]->perform(*store_);
      }
      running.reset();
    });
    health_.on_commit(jobs.size(), started);
    return std::nullopt;
  } catch (const std::exception& error) {
    return Failure{error.what(), is_outage(error) ? std::nullopt : running};
  }
}

void StoreThread::hand_back(std::span<std::shared_ptr<Job>> jobs,
                            const std::optional<Failure>& failure) {
  std::optional<Refusal> refusal;
  if (failure) {
    refusal = Refusal{codes::unavailable, "the store failed: " + failure->cause};
  }
  Batch batch(std::make_move_iterator(jobs.begin()), std::make_move_iterator(jobs.end()));
  loop_.post(
      [outbox = outbox_, batch = std::move(batch), refusal] { outbox->add(batch, refusal); });
}

}  // namespace tabuleiro::club
