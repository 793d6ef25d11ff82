#pragma once

#include <cstdlib>

#include <unistd.h>

namespace tabuleiro::app {

/// Whether standard output is a terminal and the user has not asked for NO_COLOR.
inline bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0');
}

}  // namespace tabuleiro::app
