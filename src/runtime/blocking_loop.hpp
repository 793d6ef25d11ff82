#pragma once

#include <limits>
#include <optional>

#include "runtime/bounded_queue.hpp"
#include "runtime/loop.hpp"

namespace tabuleiro::inline runtime {

/// A loop for programs that do one thing at a time: it runs only while its owner waits.
class BlockingLoop : public Loop {
public:
  void post(std::function<void()> task) override { tasks_.try_push(task); }

  void run_until(const std::function<bool()>& done) {
    while (!done()) {
      tasks_.take(1).front()();
    }
  }

  /// Calls `start` with a reply, and runs until that reply is called.
  template <class T>
  Result<T> await(const std::function<void(Reply<T>)>& start) {
    std::optional<Result<T>> answer;
    start([&](Result<T> result) { answer.emplace(std::move(result)); });
    run_until([&] { return answer.has_value(); });
    return std::move(*answer);
  }

private:
  // Tasks are the answers of bounded queues, so they need no limit of their own.
  BoundedQueue<std::function<void()>> tasks_{std::numeric_limits<std::size_t>::max()};
};

}  // namespace tabuleiro::inline runtime
