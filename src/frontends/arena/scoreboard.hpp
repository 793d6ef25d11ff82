#pragma once

#include <array>
#include <set>
#include <vector>

#include "frontends/arena/elo.hpp"
#include "frontends/arena/finished_contest.hpp"

namespace tabuleiro::arena {

/// Two places in a contest's list of entrants.
using Pairing = std::array<int, 2>;

/// The games of a contest so far, and what they add up to.
class Scoreboard {
public:
  explicit Scoreboard(std::size_t entrants)
      : totals_(entrants), balances_(entrants, std::vector<WinsAndLosses>(entrants)) {}

  void add(const FinishedGame& game);

  const std::vector<FinishedGame>& games() const { return games_; }
  /// How many games played to their end were action for action an earlier one, with the same
  /// entrants on each side.
  int repeated_games() const { return repeated_games_; }

  /// That of the pairing's first entrant. In a game of more than two, a winner beats the others,
  /// anyone beats a forfeiter, and the rest draw.
  const WinsAndLosses& between(Pairing pairing) const { return balances_[pairing[0]][pairing[1]]; }
  const WinsAndLosses& overall(int entrant) const { return totals_[entrant]; }
  /// The entrants who have played, best score first.
  std::vector<int> ranking() const;
  /// Those that have played.
  std::vector<Pairing> pairings() const;

private:
  std::vector<FinishedGame> games_;
  std::set<std::pair<std::vector<int>, std::string>> distinct_;
  int repeated_games_ = 0;
  std::vector<WinsAndLosses> totals_;
  /// By entrant, then by opponent.
  std::vector<std::vector<WinsAndLosses>> balances_;
};

}  // namespace tabuleiro::arena
