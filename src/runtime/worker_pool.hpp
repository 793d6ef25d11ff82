#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "runtime/fair_queue.hpp"
#include "runtime/loop.hpp"

namespace tabuleiro::inline runtime {

/// Runs long computations, such as a bot's search, away from the loop. Requesters take turns.
/// Destruction asks running work to stop and drops the rest unanswered.
class WorkerPool {
public:
  /// Leaves a core to the loop where there are more than two.
  static unsigned default_threads();

  /// With spares there are two more threads: one that no user can take while they hold all the
  /// rest, and likewise one for groups. Short jobs then need not wait for another's long ones.
  enum class Spares { none, kept };

  WorkerPool(Loop& loop, const QueueLimits& limits, unsigned threads = default_threads(),
             Spares spares = Spares::none);

  /// Refuses past the queue's limits, and with `unavailable` if `work` throws.
  template <class T>
  void run(const Requester& requester, std::function<T(const std::stop_token&)> work,
           Reply<T> reply) {
    submit(requester, {[work, reply](const std::stop_token& stop) -> std::function<void()> {
                         return [reply, value = work(stop)] { reply(value); };
                       },
                       [reply](const Refusal& refusal) { reply(refuse(refusal)); }});
  }

  std::size_t waiting() const;
  std::size_t threads() const { return threads_.size(); }

private:
  struct Job {
    /// Returns what to run on the loop.
    std::function<std::function<void()>(const std::stop_token&)> work;
    std::function<void(const Refusal&)> fail;
    Requester requester;
  };

  void submit(const Requester& requester, Job job);
  /// Waits for a job; nothing once `stop` is requested.
  std::optional<Job> take(const std::stop_token& stop);
  void finish(const Requester& requester);
  void serve(const std::stop_token& stop);

  Loop& loop_;
  mutable std::mutex mutex_;
  std::condition_variable_any filled_;
  FairQueue<Job> jobs_;
  /// One for each job under way.
  std::vector<Requester> running_;
  std::ptrdiff_t threads_for_a_user_;
  std::vector<std::jthread> threads_;
};

}  // namespace tabuleiro::inline runtime
