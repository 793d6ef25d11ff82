#include "club/worker_pool.hpp"

#include <algorithm>

namespace tabuleiro {

unsigned WorkerPool::default_threads() {
  return std::max(3U, std::thread::hardware_concurrency()) - 1;
}

WorkerPool::WorkerPool(Loop& loop, unsigned threads) : loop_(loop) {
  for (unsigned count = 0; count < threads; ++count) {
    threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
  }
}

void WorkerPool::submit(Job job) {
  if (!jobs_.try_push(job)) {
    job.fail({codes::unavailable, "the server has too much to compute; try again"});
  }
}

void WorkerPool::serve(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    for (Job& job : jobs_.take(1, stop)) {
      std::function<void()> answer;
      try {
        answer = job.work(stop);
      } catch (const std::exception& error) {
        answer = [fail = job.fail, refusal = Refusal{codes::unavailable, error.what()}] {
          fail(refusal);
        };
      }
      // The job travels too, so that whatever it captured is destroyed on the loop.
      if (!stop.stop_requested()) {
        loop_.post([job = std::move(job), answer = std::move(answer)] { answer(); });
      }
    }
  }
}

}  // namespace tabuleiro
