#pragma once

#include "game/chance.hpp"
#include "games/dino/classic/position.hpp"
#include "games/dino/events.hpp"

namespace tabuleiro::dino::classic {

constexpr int points_for(Surprise surprise) {
  constexpr std::array<int, surprise_count> points{10, -10, 50, -20};
  return points[static_cast<int>(surprise)];
}

inline BoxContents fill_boxes(Chance& chance) {
  return BoxContents::fill(box_sites, surprise_count, chance);
}

/// Plays the mover's legal `action` and, after the last living dino, the end of the round.
TurnEvents take_turn(Position& position, Action action, const BoxContents& contents,
                     Chance& chance);

}  // namespace tabuleiro::dino::classic
