#include <gtest/gtest.h>

#include "games/lig4/book.hpp"
#include "games/lig4/game.hpp"
#include "reference.hpp"
#include "support/effort.hpp"

namespace tabuleiro::lig4 {
namespace {

int sign_of(int number) {
  return std::clamp(number, -1, 1);
}

TEST(Lig4Engine, LatePositionsGetEveryMovesExactScoreBestFirst) {
  Chance chance(1);
  for (int trial = 0; trial < effort(200, 30); ++trial) {
    const Board board = random_quiet_board(41 - trial % 12, chance);
    const auto appraisals = Engine::appraise({board}, {.level = 1});
    ASSERT_EQ(appraisals.size(), std::popcount(board.landings()));
    EXPECT_EQ(appraisals.front().worth.hundredths, 100 * reference_score(board));
    for (const auto& [column, worth] : appraisals) {
      const int score = reference_score(board, column);
      EXPECT_EQ(worth, (Worth{100 * score, true, 500 + 500 * sign_of(score)})) << trial;
    }
  }
}

TEST(Lig4Engine, AWinningMoveIsScored) {
  const auto best = Engine::appraise({board_after("121212")}, {.level = 1}).front();
  EXPECT_EQ(best.action, Column{0});
  EXPECT_EQ(best.worth, (Worth{1800, true, 1000}));
}

TEST(Lig4Engine, TheBookScoresTheOpeningAtAnyEffort) {
  const auto appraisals = Engine::appraise({}, {.level = 1});
  EXPECT_EQ(appraisals.front().action, Column{3});
  EXPECT_EQ(appraisals.front().worth, (Worth{100, true, 1000}));
  EXPECT_EQ(appraisals.back().worth, (Worth{-200, true, 0}));
}

TEST(Lig4Engine, TheBestDefenceComesBeforeOnesThatOnlyMightMatchIt) {
  const auto best = Engine::appraise({board_after("4453")}, {.level = 1}).front();
  EXPECT_EQ(best.worth, (Worth{-200, true, 0}));
}

TEST(Lig4Engine, AnEstimateClaimsCertaintyOnlyOfWhatIsTrue) {
  Chance chance(2);
  Solver solver({});
  int guesses = 0;
  for (int trial = 0; trial < effort(12, 2); ++trial) {
    const Board board = random_quiet_board(effort(11, 14), chance);
    for (const auto& [column, worth] : Engine::appraise({board}, {.level = 1})) {
      const int score = -solver.solve({board.after(column)}, {}).value().score;
      if (worth.exact) {
        EXPECT_EQ(worth.hundredths, 100 * score);
      } else if (worth.chances == 0 || worth.chances == 1000) {
        EXPECT_EQ(sign_of(worth.chances - 500), sign_of(score));
      } else {
        EXPECT_LT(std::abs(worth.hundredths), 100);
        ++guesses;
      }
    }
  }
  EXPECT_GT(guesses, 0);
}

TEST(Lig4Engine, AnAppraisalOwesNothingToEarlierOnes) {
  const auto worths = [](int level) {
    std::vector<Worth> all;
    for (const auto& appraisal : Engine::appraise({board_after("4444441267")}, {.level = level})) {
      all.push_back(appraisal.worth);
    }
    return all;
  };
  const std::vector<Worth> first = worths(1);
  EXPECT_NE(worths(3), first);
  EXPECT_EQ(worths(1), first);
}

}  // namespace
}  // namespace tabuleiro::lig4
