#pragma once

#include <functional>
#include <utility>

#include "terminal/terminal.hpp"

namespace tabuleiro::terminal {

/// Cuts UTF-8 into lines as it arrives, at LF, CRLF or CR.
class LineSplitter {
public:
  /// `next_byte` gives nothing at the end.
  explicit LineSplitter(std::function<std::optional<char>()> next_byte)
      : next_byte_(std::move(next_byte)) {}

  std::optional<Line> next();

private:
  std::function<std::optional<char>()> next_byte_;
  bool after_carriage_return_ = false;
};

}  // namespace tabuleiro::terminal
