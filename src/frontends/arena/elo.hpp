#pragma once

namespace tabuleiro::arena {

/// One side's results against an opponent, or against all of them.
struct WinsAndLosses {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// How many of the losses were forfeits.
  int forfeits = 0;

  int games() const { return wins + draws + losses; }
  double points() const { return wins + draws / 2.0; }
  /// From 0 to 1. There must be a game.
  double score() const { return points() / games(); }

  bool operator==(const WinsAndLosses&) const = default;
};

/// How many Elo points stronger a side is. A perfect score makes `value` and `high` infinite, and a
/// score of nothing makes `value` and `low` minus infinity.
struct EloDifference {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// The bounds are those of Wilson's 95% interval for the score. Draws make the true interval
/// narrower, so this one errs on the safe side. There must be a game.
EloDifference elo_difference(const WinsAndLosses& balance);

}  // namespace tabuleiro::arena
