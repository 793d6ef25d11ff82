#pragma once

#include "game/game.hpp"
#include "game/sighting.hpp"
#include "games/dino/expedition/turn.hpp"

// See docs/players/rules/dino-expedition.md. `dino::Rules` says what each function is for.

namespace tabuleiro::dino::expedition {

/// It has no place for a box's content.
struct View {
  Position position;
  std::optional<Events> last;

  bool operator==(const View&) const = default;
};

struct State : View {
  BoxContents contents;

  bool operator==(const State&) const = default;
};

State start(Chance& chance);
boost::json::value view_json(const View& view);
std::string picture_of(const Position& position);
State imagine(const Sighting& seen, Chance& chance);

/// Plans a route. Higher levels look further along it, and misjudge their first step less.
Action bot_action(const Position& position, BotTurn& turn);

}  // namespace tabuleiro::dino::expedition
