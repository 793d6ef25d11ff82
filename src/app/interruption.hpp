#pragma once

#include <csignal>
#include <stop_token>
#include <thread>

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

}  // namespace tabuleiro::app
