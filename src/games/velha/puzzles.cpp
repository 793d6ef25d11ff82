#include "game/puzzle.hpp"
#include "games/velha/game.hpp"

namespace tabuleiro::velha {

const std::vector<Puzzle>& Engine::puzzles() {
  static constexpr const char* written[] = {
#include "games/velha/puzzles.inc"
  };
  static const std::vector<Puzzle> all = read_puzzles(written, 1);
  return all;
}

}  // namespace tabuleiro::velha
