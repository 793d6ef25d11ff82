#pragma once

#include <thread>

#include "club/bounded_queue.hpp"
#include "club/loop.hpp"

namespace tabuleiro {

/// Runs long computations, such as a bot's search, away from the loop.
/// Destruction asks running work to stop and drops the rest unanswered.
class WorkerPool {
public:
  static constexpr std::size_t most_waiting = 4096;

  /// Leaves a core to the loop where there are more than two.
  static unsigned default_threads();

  explicit WorkerPool(Loop& loop, unsigned threads = default_threads());

  /// Refuses with `unavailable` when too much is waiting or `work` throws.
  template <class T>
  void run(std::function<T(const std::stop_token&)> work, Reply<T> reply) {
    submit({[work, reply](const std::stop_token& stop) -> std::function<void()> {
              return [reply, value = work(stop)] { reply(value); };
            },
            [reply](const Refusal& refusal) { reply(refuse(refusal)); }});
  }

private:
  struct Job {
    /// Returns what to run on the loop.
    std::function<std::function<void()>(const std::stop_token&)> work;
    std::function<void(const Refusal&)> fail;
  };

  void submit(Job job);
  void serve(const std::stop_token& stop);

  Loop& loop_;
  BoundedQueue<Job> jobs_{most_waiting};
  std::vector<std::jthread> threads_;
};

}  // namespace tabuleiro
