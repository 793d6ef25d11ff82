#include "app/serving/shutdown.hpp"

#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <utility>

#include <spdlog/spdlog.h>

namespace tabuleiro::app {
namespace {

constexpr std::chrono::milliseconds drain_check_interval{20};

/// A thread that is stuck in the store cannot be cancelled, only left behind.
void exit_unless_stopped(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, Shutdown::longest_exit, [] { return false; });
  if (!stop.stop_requested()) {
    spdlog::warn("stopped without waiting any longer for the store or a bot");
    std::_Exit(EXIT_SUCCESS);
  }
}

}  // namespace

Shutdown::Shutdown(net::EventLoop& loop, std::chrono::seconds delay)
    : loop_(loop), delay_(delay), deadline_(loop), next_check_(loop) {}

void Shutdown::await_signal(Steps steps) {
  steps_ = std::move(steps);
  loop_.on_interrupt([this] { on_signal(); });
}

void Shutdown::on_signal() {
  if (stage_ == Stage::serving && delay_.count() > 0) {
    stage_ = Stage::delaying;
    spdlog::info("stopping in {} s; /healthz now says so", delay_.count());
    deadline_.start(delay_, [this] { drain(); });
  } else if (stage_ != Stage::draining) {
    drain();
  }
}

void Shutdown::drain() {
  stage_ = Stage::draining;
  spdlog::info("stopping: taking no more connections, and answering what is under way");
  watchdog_ = std::jthread(exit_unless_stopped);
  deadline_.start(longest_drain, [this] {
    spdlog::warn("dropping what is still under way after {} s", longest_drain.count());
    loop_.stop();
  });
  steps_.drain();
  stop_if_drained();
}

void Shutdown::stop_if_drained() {
  if (steps_.is_drained()) {
    loop_.stop();
  } else {
    next_check_.start(drain_check_interval, [this] { stop_if_drained(); });
  }
}

}  // namespace tabuleiro::app
