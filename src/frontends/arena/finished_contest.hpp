#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frontends/arena/entrant.hpp"
#include "game/match.hpp"
#include "game/ruleset.hpp"

namespace tabuleiro::arena {

/// A place in a game's list of entrants. Seat `s` belongs to side `s % entrants.size()`, so two
/// entrants in a game of four seats take every other one.
using Side = int;

/// A loss off the board.
struct Forfeit {
  Side side = 0;
  /// One of `forfeits`. A resignation is listed here too, though nobody counts it as a forfeit.
  Refusal cause;
  /// How many actions had been played; what `tabuleiro position --after` takes. Nothing if the
  /// program was not run.
  std::optional<int> after;
  /// The end of the program's standard error: any bytes, and at most 4 KiB.
  std::string error_output;
};

struct FinishedGame {
  /// From 1.
  int number = 0;
  /// By side, places in the contest's list of entrants. There are two, or one for each seat.
  std::vector<int> entrants;
  /// The sides that won, which are never all of them: none for a draw. No forfeiter is among them.
  std::vector<Side> winners;
  /// In the order in which they happened.
  std::vector<Forfeit> forfeits;
  /// Stands for the game's actions.
  std::string fingerprint;
  /// The game's record file, for `read_record_file`. Empty unless a class is being graded.
  std::string record;
  /// Its name in the contest's folder, such as "game-07.json". Empty if it was not saved.
  std::string file;
};

/// All that a contest leaves for its reports.
struct FinishedContest {
  const GameKind* kind = nullptr;
  Setup options;
  std::string seed;
  /// How many random actions started each game.
  int opening_length = 0;
  /// More than there are `games` if the contest was cut short.
  int planned_games = 0;
  /// The built-in levels among them are the marks. Some may have played no game.
  std::vector<Entrant> entrants;
  /// By number.
  std::vector<FinishedGame> games;

  LevelMarks level_marks() const { return ruleset_for(*kind, options).level_marks; }
};

}  // namespace tabuleiro::arena
