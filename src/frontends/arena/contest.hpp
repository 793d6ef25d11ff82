#pragma once

#include <functional>

#include "frontends/arena/game.hpp"
#include "frontends/arena/schedule.hpp"
#include "frontends/arena/scoreboard.hpp"

namespace tabuleiro::arena {

/// Every entrant against every other or, if some are students, a class against marks and rivals.
struct Contest {
  const Catalogue* catalogue = nullptr;
  /// One of the catalogue's current games.
  const GameKind* kind = nullptr;
  /// Those left out take their defaults.
  Setup options;
  std::vector<Entrant> entrants;
  /// In a class, between a student and a mark.
  int games_a_pairing = 2;
  /// How many random actions start each game.
  int opening_length = 0;
  /// Any text. It decides the openings, the games' chance and the built-in bots' choices.
  std::string seed;
  TimeLimits limits;
  /// Two, or the game's number of seats.
  int entrants_a_game = 2;
  /// See `ClassFormat`.
  int rivals = ClassFormat().rivals;
  /// An entrant that has timed out in so many games, and in over a quarter of those it has played,
  /// forfeits the rest without being run. 0 for never.
  int patience = 0;
  /// How many games are played side by side.
  int jobs = 1;
  /// Null to run programs with the user's own rights.
  std::shared_ptr<const Sandbox> sandbox;
  /// Set by `prepare_contest`.
  std::vector<Meeting> meetings;

  int total_games() const;
  bool is_class() const;
};

/// Fills in the options and the meetings. Refuses an unknown option, and entrants that cannot play
/// the game.
Result<Contest> prepare_contest(Contest contest);

/// Told of one game at a time, in order of number, on any thread. A refusal stops the contest.
using GameListener = std::function<Result<>(const FinishedGame&, const PlayedGame&)>;

/// Plays a prepared contest. The listener hears the same whatever the number of jobs; after a stop
/// it hears of every game that had ended, so numbers may be missing. Refuses as `play_game` does.
Result<> run_contest(const Contest& contest, const std::stop_token& stop,
                     const GameListener& listener);

}  // namespace tabuleiro::arena
