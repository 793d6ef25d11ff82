#pragma once

#include <csignal>
#include <optional>
#include <stop_token>
#include <thread>
#include <vector>

namespace tabuleiro::app {

/// Makes Ctrl-C and SIGTERM request a stop instead of ending the program. Create it before any
/// other thread. The signals stay blocked afterwards, so that a second one cannot cut short the
/// exit.
class Interruption {
public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  std::stop_token token() const { return source_.get_token(); }

private:
  sigset_t signals_{};
  std::stop_source source_;
  std::thread waiter_;
};

/// Standard input, which seems to end once a stop is requested.
class StoppableInput {
public:
  explicit StoppableInput(std::stop_token stop) : stop_(std::move(stop)) {}

  std::optional<char> next_byte();

private:
  void refill();

  std::stop_token stop_;
  std::vector<char> buffer_;
  std::size_t taken_ = 0;
  bool has_ended_ = false;
};

}  // namespace tabuleiro::app
