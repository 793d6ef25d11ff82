#pragma once

#include <functional>

#include "base/encoding.hpp"
#include "terminal/terminal.hpp"

namespace tabuleiro::terminal {

/// Cuts a script into lines as it arrives, in any encoding and with any line end that a roster
/// file may have.
class LineSplitter {
public:
  /// `next_byte` gives nothing at the end.
  explicit LineSplitter(std::function<std::optional<char>()> next_byte)
      : next_byte_(std::move(next_byte)) {}

  std::optional<Line> next();

private:
  /// The bytes of one code unit; empty at the end.
  std::string next_unit();
  void fill(std::size_t size);
  bool is_character(std::string_view unit, char character) const;

  std::function<std::optional<char>()> next_byte_;
  std::string unread_;
  std::optional<Encoding> encoding_;
  bool after_carriage_return_ = false;
};

}  // namespace tabuleiro::terminal
