#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "net/timer.hpp"

namespace tabuleiro::app {

/// Takes a server from SIGTERM or Ctrl-C to its exit, within a bounded time. All that was
/// acknowledged is durable already, so giving up on a step loses nothing. Create this before the
/// club, so that it still keeps watch while the club's threads end.
class Shutdown {
public:
  /// Both are counted from the end of the delay, and stay under the 10 seconds that Docker allows.
  static constexpr std::chrono::seconds longest_drain{5};
  static constexpr std::chrono::seconds longest_exit{8};

  struct Steps {
    /// Stops taking work, and hurries what is under way.
    std::function<void()> drain;
    std::function<bool()> is_drained;
  };

  /// The server goes on serving for `delay` after the signal, or until a second one.
  Shutdown(net::EventLoop& loop, std::chrono::seconds delay);

  /// From now on the signals start the steps, which end by stopping the loop.
  void await_signal(Steps steps);

  bool has_begun() const { return stage_ != Stage::serving; }

private:
  enum class Stage { serving, delaying, draining };

  void on_signal();
  void drain();
  void stop_if_drained();

  net::EventLoop& loop_;
  std::chrono::seconds delay_;
  Steps steps_;
  Stage stage_ = Stage::serving;
  net::Timer deadline_;
  net::Timer next_check_;
  std::jthread watchdog_;
};

}  // namespace tabuleiro::app
