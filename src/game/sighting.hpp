#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"
#include "game/json_field.hpp"

// From what someone sees of a game back to a game that could look like that.

namespace tabuleiro::inline game {

struct SeatedAction {
  Seat seat = 0;
  std::string action;
};

/// All that one viewer is told of a game. Only `setup` and the seats are known to be valid.
struct Sighting {
  Setup setup;
  /// A set-up board; empty for the usual opening.
  std::string start;
  std::vector<SeatedAction> log;
  JsonField view;
  /// Whose secrets to believe. `log` and `view` may hold others', which must not be used.
  Viewer viewer;
};

/// A position, and the actions that lead from it to one that agrees with a `Sighting`.
template <class Start>
struct Guesswork {
  Start start;
  /// How many of the log's actions came before `start`.
  std::size_t logged = 0;
  /// The rest of the log, with guesses at the secret ones. They are yet to be judged.
  std::vector<SeatedAction> actions;
};

}  // namespace tabuleiro::inline game
