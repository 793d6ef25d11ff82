#pragma once

#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "runtime/loop.hpp"

namespace tabuleiro::velha_player {

/// Reads lines from a terminal, a pipe or a file without holding up the loop.
///
/// It waits on a thread of its own: a file cannot be watched by the loop, and making a terminal
/// non-blocking would affect the shell that shares it.
class LineInput {
public:
  /// Of a longer line, the middle is dropped.
  static constexpr std::size_t longest_line = 1024;

  /// Gets nothing at the end of the input.
  using OnLine = std::function<void(std::optional<std::string>)>;

  LineInput(Loop& loop, int descriptor) : loop_(loop), descriptor_(descriptor) {}

  /// Calls `on_line` once, later, on the loop, unless this is destroyed first. One read at a time.
  void read(OnLine on_line);

private:
  /// On the reader's thread.
  std::optional<std::string> await_line(const std::stop_token& stop);

  Loop& loop_;
  int descriptor_;
  std::string unread_;
  std::shared_ptr<OnLine> on_line_;
  std::jthread reader_;
};

}  // namespace tabuleiro::velha_player
