#include "games/lig4/book.hpp"

#include <gmock/gmock.h>

#include "games/lig4/best_play.hpp"
#include "games/lig4/solver/solver.hpp"

namespace tabuleiro::lig4 {
namespace {

void expect_consistent_from(const Board& board) {
  const Bracket bracket = consult_book(board);
  ASSERT_TRUE(bracket.is_exact());
  if (board.disc_count() == book_discs) {
    return;
  }
  EXPECT_EQ(consult_book(board.after(bracket.move)).at_least, -bracket.at_least);
  for (const Column column : centre_outwards) {
    EXPECT_GE(consult_book(board.after(column)).at_least, -bracket.at_least);
    expect_consistent_from(board.after(column));
  }
}

TEST(Lig4Book, EveryEarlyPositionHasItsScoreAndABestMove) {
  expect_consistent_from({});
}

TEST(Lig4Book, OnlyTheCentreWinsTheFirstMove) {
  std::vector<int> scores;
  for (const char* move : {"1", "2", "3", "4", "5", "6", "7"}) {
    scores.push_back(-consult_book(board_after(move)).at_least);
  }
  EXPECT_THAT(scores, testing::ElementsAre(-2, -1, 0, 1, 0, -1, -2));
}

TEST(Lig4Book, TheSolverUsesItOnlyWhenAllowed) {
  const Rules::State state{board_after("2233")};
  const auto looked_up = Solver({.use_book = true}).solve(state, {}).value();
  const auto searched = Solver({.use_book = false}).solve(state, {}).value();
  EXPECT_EQ(looked_up.score, searched.score);
  EXPECT_EQ(looked_up.nodes, 0);
  EXPECT_GT(searched.nodes, 0);
}

// The top bot's promises are proven for the lines that this very search plays. If these counts
// change, so may the lines: run bench/lig4/check_top_bot before changing them.
TEST(Lig4Book, TheSearchIsTheOneThatWasChecked) {
  EXPECT_EQ(deliberate(board_after("4444441267")).nodes, 9216);
  EXPECT_EQ(deliberate(board_after("4152637441")).nodes, 51239);
}

}  // namespace
}  // namespace tabuleiro::lig4
