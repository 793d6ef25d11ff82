#include "frontends/arena/scoreboard.hpp"

#include <algorithm>

#include "frontends/arena/program_link.hpp"

namespace tabuleiro::arena {
namespace {

/// 1 for a winner, -1 for one who lost off the board, and 0 for the rest.
int standing_in(const FinishedGame& game, Side side) {
  return static_cast<int>(std::ranges::count(game.winners, side) -
                          std::ranges::count(game.forfeits, side, &Forfeit::side));
}

void tally(WinsAndLosses& balance, int lead, bool forfeited) {
  ++(lead > 0 ? balance.wins : lead < 0 ? balance.losses : balance.draws);
  balance.forfeits += lead < 0 && forfeited ? 1 : 0;
}

}  // namespace

void Scoreboard::add(const FinishedGame& game) {
  if (game.forfeits.empty() && !distinct_.emplace(game.entrants, game.fingerprint).second) {
    ++repeated_games_;
  }
  for (Side side = 0; side < std::ssize(game.entrants); ++side) {
    const int standing = standing_in(game, side);
    const bool forfeited = std::ranges::any_of(game.forfeits, [&](const Forfeit& forfeit) {
      return forfeit.side == side && forfeit.cause.code != forfeits::resigned;
    });
    tally(totals_[game.entrants[side]], standing == 0 && !game.winners.empty() ? -1 : standing,
          forfeited);
    for (Side other = 0; other < std::ssize(game.entrants); ++other) {
      if (other != side) {
        tally(balances_[game.entrants[side]][game.entrants[other]],
              standing - standing_in(game, other), forfeited);
      }
    }
  }
  games_.push_back(game);
}

std::vector<int> Scoreboard::ranking() const {
  std::vector<int> ranked;
  for (int entrant = 0; entrant < std::ssize(balances_); ++entrant) {
    if (overall(entrant).games() > 0) {
      ranked.push_back(entrant);
    }
  }
  std::ranges::stable_sort(ranked, {}, [this](int entrant) { return -overall(entrant).score(); });
  return ranked;
}

std::vector<Pairing> Scoreboard::pairings() const {
  std::vector<Pairing> played;
  for (int first = 0; first < std::ssize(balances_); ++first) {
    for (int second = first + 1; second < std::ssize(balances_); ++second) {
      if (between({first, second}).games() > 0) {
        played.push_back({first, second});
      }
    }
  }
  return played;
}

}  // namespace tabuleiro::arena
