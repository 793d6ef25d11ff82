#pragma once

#include "games/dino/events.hpp"
#include "games/dino/expedition/position.hpp"

namespace tabuleiro::dino::expedition {

/// What lava did to a dino.
enum class Burn : std::uint8_t { none, lost_points, spent_star };

/// What everyone saw happen in one turn. A bump leaves `to` at `from`.
struct Events : TurnEvents {
  bool ate_fruit = false;
  bool entered_lava = false;
  std::optional<Bump> bump;
  /// By seat, for those who stood on a crack as it filled.
  std::array<Burn, dino_count> caught{};

  bool operator==(const Events&) const = default;
};

/// Plays the mover's legal `action` and, after the last dino that is out, the end of the round.
Events take_turn(Position& position, Action action, const BoxContents& contents, Chance& chance);

}  // namespace tabuleiro::dino::expedition
