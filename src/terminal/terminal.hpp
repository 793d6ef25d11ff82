#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tabuleiro::terminal {

/// In bytes from a pipe, and in keys from a keyboard.
inline constexpr std::size_t longest_line = 65536;

struct Line {
  /// Without its line end.
  std::string text;
  /// Whether it was over `longest_line`, in which case `text` is empty.
  bool too_long = false;
  /// Whether `text` is not UTF-8, or holds a NUL as UTF-16 does.
  bool not_text = false;
};

inline constexpr std::string_view not_text_cause =
    "it is not UTF-8, or holds a NUL; convert a pipe with iconv, or give the file with <";

/// Where the console reads and writes.
class Terminal {
public:
  virtual ~Terminal() = default;

  /// Whether a person is typing at a screen.
  virtual bool interactive() const = 0;

  virtual void write(std::string_view text) = 0;

  /// Shows `prompt`, which holds no line end, and waits. Nothing once the input has ended or the
  /// user has asked to stop.
  virtual std::optional<Line> read_line(std::string_view prompt) = 0;

  /// Whether the user has asked to stop.
  virtual bool interrupted() const = 0;
};

}  // namespace tabuleiro::terminal
