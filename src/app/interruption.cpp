#include "app/interruption.hpp"

#include <pthread.h>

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

}  // namespace tabuleiro::app
