#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "base/text.hpp"

// How subcommands write words. Whatever those quote, from a file, a peer or an argument, is made
// `printable` here.

namespace tabuleiro::app {

/// Writes exactly one line, and adds its end.
template <class... Arguments>
void print_line(std::FILE* stream, fmt::format_string<Arguments...> format,
                Arguments&&... arguments) {
  fmt::print(stream, "{}\n", printable(fmt::format(format, std::forward<Arguments>(arguments)...)));
}

/// Writes a text that has its own line ends.
inline void print_lines(std::FILE* stream, std::string_view text) {
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    print_line(stream, "{}", text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  fmt::print(stream, "{}", printable(text));
}

/// One line of standard error, in the program's name.
inline void print_complaint(std::string_view message) {
  print_line(stderr, "tabuleiro: {}", message);
}

/// Whether standard output is a terminal and the user has not asked for NO_COLOR.
inline bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace tabuleiro::app
