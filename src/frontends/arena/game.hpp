#pragma once

#include <chrono>

#include "frontends/arena/finished_contest.hpp"
#include "table/table.hpp"

namespace tabuleiro::arena {

class Sandbox;

struct TimeLimits {
  /// For each answer of a program.
  std::chrono::milliseconds action{10'000};
  /// Added for its first answer in a game.
  std::chrono::milliseconds start{2'000};
};

/// One game between two entrants, or one for each seat.
struct GamePlan {
  const GameKind* kind = nullptr;
  Setup options;
  /// By side.
  std::vector<const Entrant*> entrants;
  Seed seed{};
  /// Played before either entrant is asked.
  std::vector<LoggedAction> opening;
  TimeLimits limits;
  /// These forfeit without being run.
  std::vector<Side> withdrawn;
  /// Null to run programs with the user's own rights.
  const Sandbox* sandbox = nullptr;
  /// Which of the games being played side by side this is.
  int job = 0;
};

struct PlayedGame {
  /// The finished game.
  Table table;
  /// As in `FinishedGame`.
  std::vector<Side> winners;
  std::vector<Forfeit> forfeits;
  /// By side, what each program wrote to its standard error.
  std::vector<std::string> logs;
};

/// A new table as the arena sets it, which depends on nothing but the plan's game, options, seed,
/// and the names and levels of its entrants.
Result<Table> set_table(const Catalogue& catalogue, const GamePlan& plan);

/// Starts each program for this game alone, and leaves none running. Refuses if one cannot be
/// started, or once a stop is requested. `catalogue` must outlive the result.
Result<PlayedGame> play_game(const Catalogue& catalogue, const GamePlan& plan,
                             const std::stop_token& stop);

/// `length` random actions after which the plan's game goes on. The same `chance` gives the same
/// opening, as far as the game's own chance lets it.
Result<std::vector<LoggedAction>> draw_opening(const GamePlan& plan, int length, Chance chance);

}  // namespace tabuleiro::arena
