#include "frontends/velha/player/line_input.hpp"

#include <array>
#include <cerrno>

#include <poll.h>
#include <unistd.h>

namespace tabuleiro::velha_player {
namespace {

constexpr int stop_check_interval_ms = 50;

}  // namespace

void LineInput::read(OnLine on_line) {
  on_line_ = std::make_shared<OnLine>(std::move(on_line));
  reader_ = std::jthread([this, wanted = std::weak_ptr(on_line_)](const std::stop_token& stop) {
    loop_.post([wanted, line = await_line(stop)] {
      if (const auto deliver = wanted.lock()) {
        (*deliver)(line);
      }
    });
  });
}

std::optional<std::string> LineInput::await_line(const std::stop_token& stop) {
  while (unread_.find('\n') == std::string::npos) {
    if (stop.stop_requested()) {
      return std::nullopt;
    }
    pollfd watched{.fd = descriptor_, .events = POLLIN};
    if (poll(&watched, 1, stop_check_interval_ms) <= 0) {
      continue;
    }
    std::array<char, longest_line / 2> chunk{};
    const ssize_t size = ::read(descriptor_, chunk.data(), chunk.size());
    if (size > 0) {
      unread_.resize(std::min(unread_.size(), longest_line - chunk.size()));
      unread_.append(chunk.data(), size);
    } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
      return unread_.empty() ? std::nullopt : std::optional(std::exchange(unread_, {}));
    }
  }
  const std::size_t end = unread_.find('\n');
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

}  // namespace tabuleiro::velha_player
