#include "frontends/velha/player/robot.hpp"

namespace tabuleiro::velha_player {

void Robot::show(const Situation& situation, PlayCell play) {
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

}  // namespace tabuleiro::velha_player
