#include <gtest/gtest.h>

#include "game/analyst.hpp"
#include "games/velha/game.hpp"

namespace tabuleiro::velha {
namespace {

std::string cells_in(std::string_view text) {
  const Analyst& analyst = *game().analyst();
  return analyst.write(analyst.read(text).value(), 0).front().text;
}

TEST(VelhaNotation, AProblemIsReadHoweverItsMovesAreSpaced) {
  const auto solver = game().analyst()->solver({});
  for (const char* text : {"0314", "0 3 1 4", "0,3,1,4", "03 14", "0314 3", "0 3 1 4 1-0"}) {
    EXPECT_EQ(solver->solve(text, {}).value()->score, 3) << text;
  }
}

TEST(VelhaNotation, OneAndZeroAreAResultUnlessDashesJoinTheMoves) {
  EXPECT_EQ(cells_in("4 8 1-0"), "48");
  EXPECT_EQ(cells_in("48 0-1"), "48");
  EXPECT_EQ(cells_in("4-8 1-0"), "4810");
  EXPECT_EQ(cells_in("4 - 8 - 1 - 0"), "4810");
  EXPECT_EQ(cells_in("1-0"), "10");
  EXPECT_EQ(cells_in("4 8 1 0"), "4810");
}

}  // namespace
}  // namespace tabuleiro::velha
