#include "games/all_games.hpp"

#include "games/dino/daily.hpp"
#include "games/dino/game.hpp"
#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "games/velha/game.hpp"
#include "games/war/daily.hpp"
#include "games/war/game.hpp"

namespace tabuleiro::games {

const Catalogue& all_games() {
  static const Catalogue catalogue({
      &velha::game(),
      &lig4::game(),
      &reversi::game(),
      &dino::game(),
      &war::game(),
  });
  return catalogue;
}

std::vector<std::string> all_game_ids() {
  std::vector<std::string> ids;
  for (const GameKind* kind : all_games().current()) {
    ids.emplace_back(kind->info().id);
  }
  return ids;
}

std::vector<const DailyRules*> all_dailies() {
  return {&dino::daily(), &war::daily()};
}

}  // namespace tabuleiro::games
