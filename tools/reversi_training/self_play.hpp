#pragma once

#include <cstdint>
#include <vector>

#include "games/reversi/engine/evaluation.hpp"
#include "played_game.hpp"

namespace tabuleiro::reversi {

struct SelfPlay {
  std::uint64_t seed = 0;
  int games = 0;
  int depth = 0;
  /// Positions with so many empty squares or fewer are solved.
  int solved_empties = 0;
};

/// Uses every core. The games depend on the arguments alone.
std::vector<PlayedGame> play_games(const Evaluation& evaluation, const SelfPlay& plan);

}  // namespace tabuleiro::reversi
