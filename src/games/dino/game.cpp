#include "games/dino/game.hpp"

#include "game/match_of.hpp"
#include "games/dino/bot.hpp"
#include "games/dino/rules.hpp"

namespace tabuleiro::dino {

const GameKind& game() {
  static const GameKindOf<Rules, Bot> kind;
  return kind;
}

}  // namespace tabuleiro::dino
