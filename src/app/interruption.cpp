#include "app/interruption.hpp"

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

namespace tabuleiro::app {

Interruption::Interruption() {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  // A signal handler may not request a stop, so a thread waits for the signal instead.
  waiter_ = std::thread([this] {
    int received = 0;
    sigwait(&signals_, &received);
    source_.request_stop();
  });
}

Interruption::~Interruption() {
  if (!source_.stop_requested()) {
    pthread_kill(waiter_.native_handle(), SIGINT);
  }
  waiter_.join();
}

std::optional<char> StoppableInput::next_byte() {
  if (taken_ == buffer_.size() && !has_ended_) {
    refill();
  }
  return has_ended_ ? std::nullopt : std::optional(buffer_[taken_++]);
}

void StoppableInput::refill() {
  constexpr int look_for_stop_ms = 100;
  constexpr std::size_t buffer_bytes = 16384;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  while (!stop_.stop_requested() && poll(&input, 1, look_for_stop_ms) <= 0) {
  }
  buffer_.resize(buffer_bytes);
  const ssize_t count = stop_.stop_requested() ? 0 : read(input.fd, buffer_.data(), buffer_bytes);
  has_ended_ = count <= 0;
  buffer_.resize(has_ended_ ? 0 : count);
  taken_ = 0;
}

}  // namespace tabuleiro::app
