#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "net/event_loop.hpp"

namespace tabuleiro::net {

/// Runs one task on the loop after a delay. It must not outlive the loop.
class Timer {
public:
  explicit Timer(EventLoop& loop);
  ~Timer();
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  /// Replaces any task that is waiting. The task may restart or destroy the timer.
  void start(std::chrono::milliseconds delay, std::function<void()> task);

  /// After this, as after destruction, the task never runs, even if it was already due.
  void cancel();

private:
  struct State;

  std::shared_ptr<State> state_;
};

}  // namespace tabuleiro::net
