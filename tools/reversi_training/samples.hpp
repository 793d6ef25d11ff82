#pragma once

#include <vector>

#include "games/reversi/engine/position.hpp"
#include "played_game.hpp"

namespace tabuleiro::reversi {

struct Sample {
  Position position;
  /// What it is thought to be worth, in eighths of a disc.
  float label;
};

/// Adds the positions of `game`. Labels run back from the solved ending as in TD(lambda): each
/// is `lambda` parts the next position's label and the rest the search's own verdict.
void add_samples(const PlayedGame& game, float lambda, std::vector<Sample>& samples);

}  // namespace tabuleiro::reversi
