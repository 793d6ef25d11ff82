#include "game/puzzle.hpp"
#include "games/reversi/engine.hpp"

namespace tabuleiro::reversi {

const std::vector<Puzzle>& Engine::puzzles() {
  static constexpr const char* written[] = {
#include "games/reversi/puzzles.inc"
  };
  static const std::vector<Puzzle> all = read_puzzles(written, 2);
  return all;
}

}  // namespace tabuleiro::reversi
