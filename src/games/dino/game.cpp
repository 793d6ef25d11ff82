#include "games/dino/game.hpp"

#include "game/match_of.hpp"
#include "games/dino/classic/lessons.hpp"

namespace tabuleiro::dino {

std::vector<Action> Bot::choose(const Rules::View& view, BotTurn& turn) {
  return {std::visit([&turn](const auto& seen) { return bot_action(seen.position, turn); }, view)};
}

const GameKind& game() {
  static const GameKindOf<Rules, Bot> kind(classic::lessons());
  return kind;
}

}  // namespace tabuleiro::dino
