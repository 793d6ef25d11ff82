#pragma once

#include <utility>

#include "frontends/velha/player/player.hpp"
#include "frontends/velha/player/strategy.hpp"
#include "game/chance.hpp"
#include "net/timer.hpp"

namespace tabuleiro::velha_player {

/// Plays by `Strategy`, waiting `delay` before each move.
class Robot final : public Player {
public:
  Robot(net::EventLoop& loop, int level, std::chrono::milliseconds delay, const Chance& chance)
      : strategy_{.level = level}, delay_(delay), chance_(chance), thinking_(loop) {}

  void show(const Situation& situation, PlayCell play) override {
    thinking_.cancel();
    // A faulty server may ask for a move on a full board.
    if (situation.status != Status::jogue || situation.empty_cells() == 0) {
      return;
    }
    thinking_.start(delay_, [this, situation, play = std::move(play)] {
      play(strategy_.choose(situation.cells_of(situation.mark),
                            situation.cells_of(other(situation.mark)),
                            [this](int bound) { return chance_.below(bound); }));
    });
  }

  int level() const { return strategy_.level; }
  /// Holds from the next move on.
  void set_level(int level) { strategy_.level = level; }

private:
  Strategy strategy_;
  std::chrono::milliseconds delay_;
  Chance chance_;
  net::Timer thinking_;
};

}  // namespace tabuleiro::velha_player
