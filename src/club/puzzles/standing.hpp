#pragma once

#include "club/puzzles/puzzle_store.hpp"
#include "club/services/store.hpp"

// What puzzles do to a user's figures. Whatever takes a store runs inside its transaction.

namespace tabuleiro::club {

/// Where a newcomer's puzzle rating starts.
inline constexpr Rating first_puzzle_rating{.value = 1000, .deviation = 200};

/// The most that one miss costs. A newcomer's first puzzles are far below their rating, and
/// Glicko-2 alone would take nearly 200 for a slip at one.
inline constexpr int largest_puzzle_loss = 40;

/// The day of the day's puzzle, counted from 1970. It turns at midnight in Brasília, UTC-3.
int puzzle_day(Time now);
Time start_of_puzzle_day(int day);

/// By game id, for the games in which the user has tried a puzzle.
using PuzzleRatings = std::map<std::string, Rating, std::less<>>;

struct PuzzleStanding {
  PuzzleRatings ratings;
  /// Its `days` are 0 once a whole day has gone by with its puzzle unsolved.
  PuzzleStreak streak;
};

PuzzleRatings puzzle_ratings_of(Store& store, UserId user, Time now);
PuzzleStanding puzzle_standing_of(Store& store, UserId user, Time now);

/// How one try at a puzzle ended.
struct PuzzleTry {
  std::string puzzle;
  std::string game;
  int puzzle_rating = 0;
  bool solved = false;
  /// Whether it is the puzzle of the day.
  bool is_daily = false;
};

/// Only a user's first try at a puzzle moves their rating and their run, so counting one again is
/// harmless. Returns the attempt as it is now stored.
PuzzleAttempt count_try(Store& store, UserId user, const PuzzleTry& ended, Time now);

/// Counts the guest's first tries for the player, in order, but for puzzles that the player has
/// tried. So a miss is not left behind by logging in. Both users must be locked.
void pass_puzzles(Store& store, UserId guest, UserId player);

}  // namespace tabuleiro::club
