#pragma once

#include "game/game.hpp"
#include "game/sighting.hpp"
#include "games/dino/classic/turn.hpp"

// The authors' game; see docs/players/rules/dino.md. `dino::Rules` says what each function is for.

namespace tabuleiro::dino::classic {

/// It has no place for a box's content.
struct View {
  Position position;
  std::optional<TurnEvents> last;

  bool operator==(const View&) const = default;
};

struct State : View {
  BoxContents contents;

  bool operator==(const State&) const = default;
};

inline State start(Chance& chance) {
  return {{.position = opening_position()}, fill_boxes(chance)};
}

boost::json::value view_json(const View& view);
std::string picture_of(const Position& position);
State imagine(const Sighting& seen, Chance& chance);

inline constexpr int reference_level = 5;

/// The reference bot at `reference_level`. Lower levels wander, and higher ones search.
Action bot_action(const Position& position, BotTurn& turn);

}  // namespace tabuleiro::dino::classic
