#include "frontends/arena/scoreboard.hpp"

#include <algorithm>

#include "frontends/arena/program_link.hpp"

namespace tabuleiro::arena {

std::vector<Pairing> pairings_among(std::size_t entrants) {
  std::vector<Pairing> pairings;
  const int count = static_cast<int>(entrants);
  for (int first = 0; first < count; ++first) {
    for (int second = first + 1; second < count; ++second) {
      pairings.push_back({first, second});
    }
  }
  return pairings;
}

void Scoreboard::add(const GameResult& game) {
  if (!game.cause && !distinct_.emplace(game.entrants, game.fingerprint).second) {
    ++repeated_games_;
  }
  for (const int side : {0, 1}) {
    WinsAndLosses& balance = balances_[game.entrants[side]][game.entrants[1 - side]];
    if (!game.winner) {
      ++balance.draws;
    } else if (*game.winner == side) {
      ++balance.wins;
    } else {
      ++balance.losses;
      balance.forfeits += game.cause && game.cause->code != forfeits::resigned ? 1 : 0;
    }
  }
  games_.push_back(game);
}

WinsAndLosses Scoreboard::overall(int entrant) const {
  WinsAndLosses total;
  for (const WinsAndLosses& balance : balances_[entrant]) {
    total.wins += balance.wins;
    total.draws += balance.draws;
    total.losses += balance.losses;
    total.forfeits += balance.forfeits;
  }
  return total;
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
  std::vector<Pairing> played = pairings_among(balances_.size());
  std::erase_if(played, [this](Pairing pairing) { return between(pairing).games() == 0; });
  return played;
}

}  // namespace tabuleiro::arena
