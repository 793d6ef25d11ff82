#include <algorithm>

#include <gmock/gmock.h>

#include "game/puzzle.hpp"
#include "games/lig4/game.hpp"
#include "reference.hpp"
#include "support/effort.hpp"

namespace tabuleiro::lig4 {
namespace {

TEST(Lig4Puzzles, PlainAlphaBetaFindsTheSameLoneAnswer) {
  std::vector<Puzzle> late = Engine::puzzles();
  std::erase_if(late, [](const Puzzle& puzzle) { return puzzle.log.size() < 26; });
  Chance chance(4);
  for (int count = 0; count < effort(100, 20); ++count) {
    const Puzzle puzzle = chance.pick(late);
    Board board;
    for (const std::string& action : puzzle.log) {
      board = board.after(Rules::parse(action).value());
    }
    const int goal = puzzle.goal == PuzzleGoal::win ? 1 : 0;
    for (const Column column : Rules::legal_actions({board}, board.mover())) {
      const int result = std::clamp(reference_score(board, column), -1, 1);
      EXPECT_TRUE(Rules::notate(column) == puzzle.solution[0] ? result == goal : result < goal)
          << write_puzzle(puzzle);
    }
  }
}

}  // namespace
}  // namespace tabuleiro::lig4
