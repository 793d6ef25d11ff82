#pragma once

#include <algorithm>
#include <ostream>
#include <sstream>
#include <stdexcept>

#include "games/dino/rules.hpp"

namespace tabuleiro::dino {

inline void PrintTo(Cell cell, std::ostream* out) {
  *out << '(' << cell.row << ',' << cell.column << ')';
}

/// A game that a test arranges by hand. Every box holds Food until the test says otherwise.
template <class Played>
struct SceneOf : Played {
  using Played::position;
  Chance chance{0};

  Dino& dino(Seat seat = red) { return position.dinos[seat]; }
  std::optional<Outcome> outcome() const { return Rules::outcome(*this); }

  bool allows(const std::string& action) const {
    return std::ranges::count(Rules::legal_actions(*this, position.mover.value()),
                              Rules::parse(action).value()) == 1;
  }

  /// Plays the actions for whoever is to move. Throws if one is not legal.
  void play(const std::string& script) {
    std::istringstream words(script);
    for (std::string word; words >> word;) {
      if (!allows(word)) {
        throw std::invalid_argument("illegal action: " + word);
      }
      Played& state = *this;
      state = std::get<Played>(Rules::apply(state, *position.mover, *Rules::parse(word), chance));
    }
  }
};

}  // namespace tabuleiro::dino

namespace tabuleiro::dino::classic {

struct Scene : SceneOf<State> {
  Scene() { position = opening_position(); }

  /// Red plays a round for each action, while the others wait and new lava stays out of the way.
  void red_plays(const std::string& script) {
    std::istringstream words(script);
    for (std::string word; words >> word;) {
      position.trails = {};
      play(word);
      while (position.mover.value_or(red) != red) {
        play("wait");
      }
    }
  }
};

}  // namespace tabuleiro::dino::classic

namespace tabuleiro::dino::expedition {

struct Scene : SceneOf<State> {
  /// A bare island, on which Red starts at (3,6), with its egg at (8,7) and its volcano at (2,2).
  /// The first two cracks are (2,3) and (2,4).
  Scene() {
    position.island = bare_island({3, 6}, {8, 7}, {2, 2});
    position.course = Trail({2, 2});
    position.course.extend({2, 3});
    position.course.extend({2, 4});
    for (Seat seat = 0; seat < dino_count; ++seat) {
      dino(seat).cell = position.island.territories[seat].start;
    }
  }

  static Scene drawn_from(Chance source) {
    Scene scene;
    static_cast<State&>(scene) = start(source);
    scene.chance = source;
    return scene;
  }
};

}  // namespace tabuleiro::dino::expedition
