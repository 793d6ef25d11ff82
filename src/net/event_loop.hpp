#pragma once

#include <memory>

#include "runtime/loop.hpp"

namespace boost::asio {
class io_context;
}

namespace tabuleiro::net {

/// The loop of a program that uses sockets.
class EventLoop final : public Loop {
public:
  EventLoop();
  ~EventLoop() override;

  void post(std::function<void()> task) override;

  /// Runs `task` repeatedly, with a pause of `interval` before each run.
  void every(std::chrono::milliseconds interval, std::function<void()> task);

  /// From now on SIGINT and SIGTERM run `task` on the loop instead of ending the program.
  void on_interrupt(std::function<void()> task);

  /// Returns after `stop`, which any thread may call.
  void run();
  void stop();

  boost::asio::io_context& context() { return *context_; }

private:
  std::unique_ptr<boost::asio::io_context> context_;
};

}  // namespace tabuleiro::net
