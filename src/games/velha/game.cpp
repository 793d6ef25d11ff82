#include "games/velha/game.hpp"

#include "game/analyst_of.hpp"
#include "game/match_of.hpp"
#include "games/velha/bot.hpp"
#include "games/velha/engine.hpp"
#include "games/velha/notation.hpp"
#include "games/velha/rules.hpp"

namespace tabuleiro::velha {

const GameKind& game() {
  static const AnalystOf<Rules, Engine, Notation> analyst;
  static const GameKindOf<Rules, Bot> kind(analyst);
  return kind;
}

}  // namespace tabuleiro::velha
