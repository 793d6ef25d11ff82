#pragma once

#include <array>
#include <chrono>

#include "frontends/arena/entrant.hpp"
#include "table/table.hpp"

namespace tabuleiro::arena {

/// 0 for the entrant in the first seat and 1 for the other. In a game with more than two seats, the
/// two take every other one.
using Side = int;

struct TimeLimits {
  /// For each answer of a program.
  std::chrono::milliseconds action{10'000};
  /// Added for its first answer in a game.
  std::chrono::milliseconds start{2'000};
};

/// One game between two entrants.
struct GamePlan {
  const GameKind* kind = nullptr;
  Setup options;
  /// By side.
  std::array<const Entrant*, 2> entrants{};
  Seed seed{};
  /// Played before either entrant is asked.
  std::vector<LoggedAction> opening;
  TimeLimits limits;
};

struct PlayedGame {
  /// The finished game.
  Table table;
  /// Nothing for a draw.
  std::optional<Side> winner;
  /// Set if the loser lost off the board; one of `forfeits`.
  std::optional<Refusal> cause;
  /// By side, what each program wrote to its standard error.
  std::array<std::string, 2> logs;
};

/// Starts each program for this game alone, and leaves none running. Refuses if one cannot be
/// started, or once a stop is requested. `catalogue` must outlive the result.
Result<PlayedGame> play_game(const Catalogue& catalogue, const GamePlan& plan,
                             const std::stop_token& stop);

/// `length` random actions after which the plan's game goes on. The same `chance` gives the same
/// opening, as far as the game's own chance lets it.
Result<std::vector<LoggedAction>> draw_opening(const GamePlan& plan, int length, Chance chance);

}  // namespace tabuleiro::arena
