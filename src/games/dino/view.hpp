#pragma once

#include <boost/json/fwd.hpp>

#include "games/dino/turn.hpp"

namespace tabuleiro::dino {

/// What every player, spectator and bot sees. It has no place for a box's content.
struct View {
  Position position;
  std::optional<TurnEvents> last;

  bool operator==(const View&) const = default;
};

/// In the shape that docs/programmers/views.md describes.
boost::json::value view_json(const View& view);

}  // namespace tabuleiro::dino
