#include "terminal/standard_streams.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include <poll.h>
#include <unistd.h>

namespace tabuleiro::terminal {
namespace {

std::atomic<bool> stop_signalled = false;

// A signal may reach any thread, at any moment, so it wakes the reader through a pipe.
std::array<int, 2> wake_pipe{-1, -1};

void on_stop_signal(int /*signal*/) {
  if (!stop_signalled.exchange(true)) {
    const int saved = errno;
    [[maybe_unused]] const auto written = write(wake_pipe[1], "!", 1);
    errno = saved;
  }
}

}  // namespace

void catch_stop_signals() {
  if (pipe(wake_pipe.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot watch for Ctrl-C");
  }
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    std::signal(signal, on_stop_signal);
  }
}

bool stop_requested() {
  return stop_signalled;
}

std::optional<char> read_input_byte() {
  std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN}, {wake_pipe[0], POLLIN}}};
  while (true) {
    const bool ready = poll(sources.data(), sources.size(), -1) > 0;
    if (stop_requested()) {
      return std::nullopt;
    }
    char byte = 0;
    const ssize_t size = ready ? read(STDIN_FILENO, &byte, 1) : -1;
    if (size > 0) {
      return byte;
    }
    if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
      return std::nullopt;
    }
  }
}

void write_output(std::string_view text) {
  if (!text.empty()) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
  }
}

}  // namespace tabuleiro::terminal
