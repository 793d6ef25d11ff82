#include "net/event_loop.hpp"

#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tabuleiro::net {
namespace {

namespace asio = boost::asio;

void repeat(const std::shared_ptr<asio::steady_timer>& timer, std::chrono::milliseconds interval,
            std::function<void()> task) {
  timer->expires_after(interval);
  timer->async_wait([timer, interval, task = std::move(task)](boost::system::error_code) mutable {
    task();
    repeat(timer, interval, std::move(task));
  });
}

void await_signal(const std::shared_ptr<asio::signal_set>& signals, std::function<void()> task) {
  signals->async_wait([signals, task = std::move(task)](boost::system::error_code, int) mutable {
    task();
    await_signal(signals, std::move(task));
  });
}

}  // namespace

EventLoop::EventLoop() : context_(std::make_unique<asio::io_context>(1)) {}

EventLoop::~EventLoop() = default;

void EventLoop::post(std::function<void()> task) {
  asio::post(*context_, std::move(task));
}

void EventLoop::every(std::chrono::milliseconds interval, std::function<void()> task) {
  repeat(std::make_shared<asio::steady_timer>(*context_), interval, std::move(task));
}

void EventLoop::on_interrupt(std::function<void()> task) {
  await_signal(std::make_shared<asio::signal_set>(*context_, SIGINT, SIGTERM), std::move(task));
}

void EventLoop::run() {
  // Other threads may be working for the loop while it has nothing of its own to wait for.
  const auto keep_running = asio::make_work_guard(*context_);
  context_->run();
}

void EventLoop::stop() {
  context_->stop();
}

}  // namespace tabuleiro::net
