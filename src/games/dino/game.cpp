#include "games/dino/game.hpp"

#include "game/match_of.hpp"
#include "games/dino/classic/lesson.hpp"
#include "games/dino/expedition/lesson.hpp"

namespace tabuleiro::dino {

std::vector<Action> Bot::choose(const Rules::View& view, BotTurn& turn) {
  return {std::visit([&turn](const auto& seen) { return bot_action(seen.position, turn); }, view)};
}

const GameKind& game() {
  static const std::vector lessons{classic::lesson(), expedition::lesson()};
  static const GameKindOf<Rules, Bot> kind(lessons);
  return kind;
}

}  // namespace tabuleiro::dino
