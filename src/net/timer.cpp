#include "net/timer.hpp"

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

namespace tabuleiro::net {

struct Timer::State {
  explicit State(boost::asio::io_context& context) : timer(context) {}

  boost::asio::steady_timer timer;
  std::function<void()> task;
  /// Asio cannot withdraw a wait that is already due, so each wait checks that it is the latest.
  std::uint64_t latest_wait = 0;
};

Timer::Timer(EventLoop& loop) : state_(std::make_shared<State>(loop.context())) {}

Timer::~Timer() = default;

void Timer::start(std::chrono::milliseconds delay, std::function<void()> task) {
  state_->task = std::move(task);
  state_->timer.expires_after(delay);
  state_->timer.async_wait(
      [weak = std::weak_ptr(state_), wait = ++state_->latest_wait](boost::system::error_code) {
        const auto state = weak.lock();
        if (state && state->latest_wait == wait) {
          std::exchange(state->task, nullptr)();
        }
      });
}

void Timer::cancel() {
  ++state_->latest_wait;
  state_->task = nullptr;
  state_->timer.cancel();
}

}  // namespace tabuleiro::net
