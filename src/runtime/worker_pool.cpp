#include "runtime/worker_pool.hpp"

#include <algorithm>

#include <unistd.h>

namespace tabuleiro::inline runtime {
namespace {

/// Lets the loop and the store go first when every core is busy. On Linux each thread has its own
/// niceness; elsewhere this would slow the whole process.
void yield_to_other_threads() {
#ifdef __linux__
  constexpr int niceness = 10;
  [[maybe_unused]] const int now = nice(niceness);
#endif
}

}  // namespace

unsigned WorkerPool::default_threads() {
  return std::max(3U, std::thread::hardware_concurrency()) - 1;
}

WorkerPool::WorkerPool(Loop& loop, const QueueLimits& limits, unsigned threads, Spares spares)
    : loop_(loop), jobs_(limits), threads_for_a_user_(threads) {
  for (unsigned count = 0; count < threads + (spares == Spares::kept ? 2 : 0); ++count) {
    threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
  }
}

std::size_t WorkerPool::waiting() const {
  const std::lock_guard lock(mutex_);
  return jobs_.size();
}

void WorkerPool::submit(const Requester& requester, Job job) {
  job.requester = requester;
  std::unique_lock lock(mutex_);
  const Result<> queued = jobs_.push(requester, job);
  lock.unlock();
  if (queued) {
    filled_.notify_one();
  } else {
    job.fail(queued.error());
  }
}

std::optional<WorkerPool::Job> WorkerPool::take(const std::stop_token& stop) {
  const auto user_may_go = [this](const std::string& group, UserId user) {
    return std::ranges::count(running_, Requester{group, user}) < threads_for_a_user_;
  };
  std::optional<Job> job;
  std::unique_lock lock(mutex_);
  filled_.wait(lock, stop, [&] {
    // The group with the fewest threads goes first. By turns alone, each of its quick jobs would
    // wait for another's slow one.
    for (unsigned most = 0; most <= threads_for_a_user_ && !job && !stop.stop_requested(); ++most) {
      const auto group_may_go = [&](const std::string& group) {
        return std::ranges::count(running_, group, &Requester::group) <= most;
      };
      job = jobs_.pop_first(group_may_go, user_may_go);
    }
    return job.has_value();
  });
  if (job) {
    running_.push_back(job->requester);
  }
  return job;
}

void WorkerPool::finish(const Requester& requester) {
  {
    const std::lock_guard lock(mutex_);
    running_.erase(std::ranges::find(running_, requester));
  }
  // This thread may take another's job next, and leave one of the requester's that may now go.
  filled_.notify_one();
}

void WorkerPool::serve(const std::stop_token& stop) {
  yield_to_other_threads();
  while (std::optional<Job> job = take(stop)) {
    std::function<void()> answer;
    try {
      answer = job->work(stop);
    } catch (const std::exception& error) {
      answer = [fail = job->fail, refusal = Refusal{codes::unavailable, error.what()}] {
        fail(refusal);
      };
    }
    finish(job->requester);
    // The job travels too, so that whatever it captured is destroyed on the loop.
    if (!stop.stop_requested()) {
      loop_.post([job = std::move(*job), answer = std::move(answer)] { answer(); });
    }
  }
}

}  // namespace tabuleiro::inline runtime
