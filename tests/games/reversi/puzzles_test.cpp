#include <gmock/gmock.h>

#include "game/puzzle.hpp"
#include "games/reversi/engine.hpp"
#include "sample_boards.hpp"
#include "support/effort.hpp"

namespace tabuleiro::reversi {
namespace {

TEST(ReversiPuzzles, PlainAlphaBetaFindsTheSameLoneAnswer) {
  Chance chance(8);
  for (int count = 0; count < effort(100, 20); ++count) {
    const Puzzle puzzle = chance.pick(Engine::puzzles());
    Board board;
    for (const std::string& action : puzzle.log) {
      board = board.after(Rules::parse(action).value());
    }
    const int goal = puzzle.goal == PuzzleGoal::win ? 1 : 0;
    for (const Square square : Rules::legal_actions({board}, board.mover())) {
      const int result =
          std::clamp(perfect_margin(board.after(square), board.mover(), -1, 1), -1, 1);
      EXPECT_TRUE(Rules::notate(square) == puzzle.solution[0] ? result == goal : result < goal)
          << write_puzzle(puzzle);
    }
  }
}

}  // namespace
}  // namespace tabuleiro::reversi
