#pragma once

#include "club/club.hpp"
#include "runtime/blocking_loop.hpp"
#include "terminal/terminal.hpp"

namespace tabuleiro::console {

struct Preferences {
  /// The number of a board's first row and column.
  int origin = 0;
  bool colour = false;
};

/// Takes commands until `FS`, the end of the input or a request to stop. `club` runs on `loop`.
/// Refuses, and stops, at a line that is not UTF-8.
Result<> run_menu(BlockingLoop& loop, club::Club& club, terminal::Terminal& terminal,
                  Preferences preferences);

}  // namespace tabuleiro::console
