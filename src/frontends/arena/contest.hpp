#pragma once

#include "frontends/arena/game.hpp"
#include "frontends/arena/scoreboard.hpp"

namespace tabuleiro::arena {

/// Every entrant against every other.
struct Contest {
  const Catalogue* catalogue = nullptr;
  /// One of the catalogue's current games.
  const GameKind* kind = nullptr;
  /// Those left out take their defaults.
  Setup options;
  std::vector<Entrant> entrants;
  int games_a_pairing = 2;
  /// How many random actions start each game.
  int opening_length = 0;
  /// Any text. It decides the openings, the games' chance and the built-in bots' choices.
  std::string seed;
  TimeLimits limits;

  int total_games() const;
};

/// Fills in the options. Refuses an unknown one, and an entrant that cannot play the game.
Result<Contest> prepare_contest(Contest contest);

/// Told of each game as it ends. A refusal stops the contest.
using GameListener = std::function<Result<>(const GameResult&, const PlayedGame&)>;

/// Plays a prepared contest in rounds, each with one game of every pairing. A pairing swaps sides
/// from round to round and plays each opening once from each side. Refuses as `play_game` does.
Result<> run_contest(const Contest& contest, const std::stop_token& stop,
                     const GameListener& listener);

}  // namespace tabuleiro::arena
