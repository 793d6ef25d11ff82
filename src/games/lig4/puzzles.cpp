#include "game/puzzle.hpp"
#include "games/lig4/game.hpp"

namespace tabuleiro::lig4 {

const std::vector<Puzzle>& Engine::puzzles() {
  static constexpr const char* written[] = {
#include "games/lig4/puzzles.inc"
  };
  static const std::vector<Puzzle> all = read_puzzles(written, 1);
  return all;
}

}  // namespace tabuleiro::lig4
