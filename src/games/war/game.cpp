#include "games/war/game.hpp"

#include "game/match_of.hpp"
#include "games/war/bot.hpp"
#include "games/war/rules.hpp"

namespace tabuleiro::war {

const GameKind& game() {
  static const GameKindOf<Rules, Bot> kind;
  return kind;
}

}  // namespace tabuleiro::war
