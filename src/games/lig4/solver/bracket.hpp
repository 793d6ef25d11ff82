#pragma once

#include "games/lig4/board.hpp"

namespace tabuleiro::lig4 {

/// What is proven of the mover's exact score.
struct Bracket {
  int at_least = 0;
  int at_most = 0;
  /// A move that scores `at_least` or more.
  Column move;

  /// What a glance at `board`, an unfinished game, proves. Unless that is exact, the mover cannot
  /// win at once and has a move that does not lose at once.
  static Bracket of(const Board& board);

  bool is_exact() const { return at_least == at_most; }

  /// Whether `move` keeps a win, or else holds the draw or loses as late as can be.
  bool is_decided() const { return at_least > 0 || is_exact(); }

  /// Whether a search is needed to tell if the score reaches `target`.
  bool leaves_open(int target) const { return at_least < target && target <= at_most; }

  Bracket mirror_image() const { return {at_least, at_most, mirrored(move)}; }

  bool operator==(const Bracket&) const = default;
};

/// The best target to try next on the way to the exact score, once `nodes` have been spent on it.
int next_target(const Board& board, const Bracket& bracket, std::uint64_t nodes);

}  // namespace tabuleiro::lig4
