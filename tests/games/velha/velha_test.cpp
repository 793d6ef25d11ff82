#include <set>

#include <gmock/gmock.h>

#include "games/velha/game.hpp"
#include "support/game_checker.hpp"
#include "support/scripted_play.hpp"

namespace tabuleiro::velha {
namespace {

using testing::ElementsAre;

TEST(Velha, KeepsThePromisesOfEveryGame) {
  EXPECT_EQ(check_game<Rules>(game(), {.top_level = top_bot_level}), Findings{});
}

TEST(Velha, PerftMatchesTheKnownCounts) {
  constexpr std::array counts = {1, 9, 72, 504, 3'024, 15'120, 54'720, 148'176, 200'448, 127'872};
  for (int depth = 0; depth <= effort(9, 6); ++depth) {
    EXPECT_EQ(game().perft(depth).value(), counts[depth]) << depth;
  }
}

TEST(Velha, AMarkedCellCannotBePlayedAgain) {
  EXPECT_THROW(after_playing<Rules>("4 4"), std::invalid_argument);
}

TEST(Velha, ThreeInARowWins) {
  const auto state = after_playing<Rules>("0 2 1 4 8 6");
  EXPECT_EQ(Rules::outcome(state), Outcome{.winners = {1}});
  const GridView view = Rules::view(state, {});
  EXPECT_THAT(view.lines, ElementsAre(ElementsAre(2, 4, 6)));
  EXPECT_EQ(view.last, 6);
  EXPECT_THAT(view.targets, testing::IsEmpty());
}

TEST(Velha, TheLastCellCanWinWithTwoLinesAtOnce) {
  const auto state = after_playing<Rules>("1 4 2 5 3 7 6 8 0");
  EXPECT_EQ(Rules::outcome(state), Outcome{.winners = {0}});
  EXPECT_THAT(Rules::view(state, {}).lines,
              ElementsAre(ElementsAre(0, 1, 2), ElementsAre(0, 3, 6)));
}

TEST(Velha, AFullBoardWithoutALineIsADraw) {
  EXPECT_EQ(Rules::outcome(after_playing<Rules>("0 1 2 4 3 5 7 6 8")), Outcome{});
}

TEST(Velha, AnActionIsOneDigitUpToEight) {
  EXPECT_EQ(Rules::parse("8"), Cell{8});
  for (const char* text : {"9", "/", "04", ""}) {
    EXPECT_EQ(Rules::parse(text), std::nullopt) << text;
  }
}

/// The games that the top bot loses from `board` against every possible play, with its own choices
/// drawn under several seeds. Each board is visited once.
int losses_from(const Board& board, Seat bot, std::set<std::array<CellSet, 2>>& visited) {
  if (!visited.insert(board.marks).second) {
    return 0;
  }
  if (board.is_over()) {
    return board.is_won() && board.mover() == bot ? 1 : 0;
  }
  int losses = 0;
  if (board.mover() == bot) {
    for (int seed = 0; seed < effort(100, 2); ++seed) {
      const Cell cell = bot_choice<Rules, Bot>({board}, top_bot_level, seed);
      losses += losses_from(board.after(cell), bot, visited);
    }
  } else {
    for (const int index : list_cells(board.empty_cells())) {
      losses += losses_from(board.after({index}), bot, visited);
    }
  }
  return losses;
}

TEST(VelhaBot, TheTopLevelNeverLoses) {
  for (const Seat bot : {0, 1}) {
    std::set<std::array<CellSet, 2>> visited;
    EXPECT_EQ(losses_from(Board{}, bot, visited), 0) << "in seat " << bot;
  }
}

TEST(VelhaBot, EveryLevelTakesAWin) {
  const auto state = after_playing<Rules>("0 3 1 4");
  for (int level = 0; level <= top_bot_level; ++level) {
    EXPECT_EQ((bot_choice<Rules, Bot>(state, level, level)), Cell{2}) << level;
  }
}

TEST(VelhaBot, AHigherLevelBeatsALowerOne) {
  EXPECT_GT(net_wins(game(), 4, 0, 20), 5);
}

}  // namespace
}  // namespace tabuleiro::velha
