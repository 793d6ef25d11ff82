#pragma once

#include <thread>

#include "club/bounded_queue.hpp"
#include "club/loop.hpp"
#include "club/store.hpp"

namespace tabuleiro {

/// Runs work on one store connection, away from the loop. A writing thread commits all that is
/// waiting in one transaction, with no timer: batches grow by themselves under load.
/// Destruction finishes the waiting work first.
class StoreThread {
public:
  static constexpr std::size_t most_waiting = 65536;

  StoreThread(Loop& loop, std::unique_ptr<Store> store, Access access);

  /// Replies only after the commit; with `unavailable` if it failed or too much is waiting.
  /// `work` shares its transaction, so it must refuse before it writes anything.
  template <class T>
  void run(std::function<Result<T>(Store&)> work, Reply<T> reply) {
    submit({[work, reply](Store& store) -> std::function<void()> {
              return [reply, result = work(store)]() mutable { reply(std::move(result)); };
            },
            [reply](const Refusal& refusal) { reply(refuse(refusal)); }});
  }

private:
  struct Job {
    /// Returns what to run on the loop after the commit.
    std::function<std::function<void()>(Store&)> work;
    std::function<void(const Refusal&)> fail;
    std::function<void()> answer;
  };

  void submit(Job job);
  void serve(const std::stop_token& stop);
  void commit(std::vector<Job> batch);

  Loop& loop_;
  std::unique_ptr<Store> store_;
  Access access_;
  BoundedQueue<Job> jobs_{most_waiting};
  std::jthread thread_;
};

}  // namespace tabuleiro
