#include "games/lig4/game.hpp"

#include "game/analyst_of.hpp"
#include "game/match_of.hpp"
#include "games/lig4/bot.hpp"
#include "games/lig4/engine.hpp"
#include "games/lig4/notation.hpp"
#include "games/lig4/rules.hpp"

namespace tabuleiro::lig4 {

const GameKind& game() {
  static const AnalystOf<Rules, Engine, Notation> analyst;
  static const GameKindOf<Rules, Bot> kind(analyst);
  return kind;
}

}  // namespace tabuleiro::lig4
