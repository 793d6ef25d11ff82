#pragma once

#include <array>
#include <optional>
#include <set>
#include <vector>

#include "base/result.hpp"
#include "frontends/arena/elo.hpp"

namespace tabuleiro::arena {

/// Two places in a contest's list of entrants.
using Pairing = std::array<int, 2>;

/// Each with the earlier entrant first.
std::vector<Pairing> pairings_among(std::size_t entrants);

struct GameResult {
  /// From 1.
  int number = 0;
  /// The one in the first seat comes first.
  Pairing entrants{};
  /// A place in `entrants`; nothing for a draw.
  std::optional<int> winner;
  /// Set if the loser lost off the board; one of `forfeits`.
  std::optional<Refusal> cause;
  /// Stands for the game's actions.
  std::string fingerprint;
};

/// The games of a contest so far, and what they add up to.
class Scoreboard {
public:
  explicit Scoreboard(std::size_t entrants)
      : balances_(entrants, std::vector<WinsAndLosses>(entrants)) {}

  void add(const GameResult& game);

  const std::vector<GameResult>& games() const { return games_; }
  /// How many games played to their end were action for action an earlier one, with the same
  /// entrants on each side.
  int repeated_games() const { return repeated_games_; }

  /// That of the pairing's first entrant.
  const WinsAndLosses& between(Pairing pairing) const { return balances_[pairing[0]][pairing[1]]; }
  WinsAndLosses overall(int entrant) const;
  /// The entrants who have played, best score first.
  std::vector<int> ranking() const;
  /// Those that have played.
  std::vector<Pairing> pairings() const;

private:
  std::vector<GameResult> games_;
  std::set<std::pair<Pairing, std::string>> distinct_;
  int repeated_games_ = 0;
  /// By entrant, then by opponent.
  std::vector<std::vector<WinsAndLosses>> balances_;
};

}  // namespace tabuleiro::arena
