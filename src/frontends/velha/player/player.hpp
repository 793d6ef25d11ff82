#pragma once

#include <functional>

#include "frontends/velha/player/situation.hpp"

namespace tabuleiro::velha_player {

using PlayCell = std::function<void(Cell)>;

/// The local side of a networked game, as a protocol sees it: a person, the robot or the window.
class Player {
public:
  virtual ~Player() = default;

  /// Replaces all that the player knew, and withdraws any request not yet answered.
  ///
  /// A status of `jogue` is a request for a move. `play` is then called at most once, with a free
  /// cell, on the loop and never from within `show`. With any other status `play` is ignored.
  virtual void show(const Situation& situation, PlayCell play) = 0;
};

}  // namespace tabuleiro::velha_player
