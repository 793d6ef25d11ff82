#pragma once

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

  void show(const Situation& situation, PlayCell play) override;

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
