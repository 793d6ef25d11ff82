#pragma once

#include <span>

// Mark Glickman's Glicko-2 rating system.

namespace tabuleiro::club {

/// The defaults are a newcomer's.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;

  bool operator==(const Rating&) const = default;
};

struct Encounter {
  Rating opponent;
  /// 1 for a win, 0.5 for a draw and 0 for a loss.
  double points = 0;
};

/// The rating after a period with at least one game.
Rating after_games(const Rating& rating, std::span<const Encounter> games);

/// The rating after `periods` without a game: less certain, but never less than a newcomer's.
Rating after_rest(const Rating& rating, double periods);

}  // namespace tabuleiro::club
