#include "games/reversi/game.hpp"

#include "game/analyst_of.hpp"
#include "game/match_of.hpp"
#include "games/reversi/bot.hpp"
#include "games/reversi/engine.hpp"
#include "games/reversi/notation.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::reversi {

const GameKind& game() {
  static const AnalystOf<Rules, Engine, Notation> analyst;
  static const GameKindOf<Rules, Bot> kind(analyst);
  return kind;
}

}  // namespace tabuleiro::reversi
