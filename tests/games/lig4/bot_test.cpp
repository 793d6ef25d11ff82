#include <set>
#include <thread>

#include <boost/json/value.hpp>
#include <gmock/gmock.h>

#include "games/lig4/book.hpp"
#include "games/lig4/game.hpp"
#include "reference.hpp"
#include "support/effort.hpp"
#include "support/scripted_play.hpp"

namespace tabuleiro::lig4 {
namespace {

Column choice_after(const std::string& script, int level, int seed = 0) {
  return bot_choice<Rules, Bot>(after_playing<Rules>(script), level, seed);
}

/// Of 200 tries, those in which the bot does not play `block`.
int misses(const std::string& script, const char* block, int level) {
  int missed = 0;
  for (int seed = 0; seed < 200; ++seed) {
    missed += Rules::notate(choice_after(script, level, seed)) == block ? 0 : 1;
  }
  return missed;
}

TEST(Lig4Bot, EveryLevelTakesAWin) {
  for (int level = 0; level <= top_bot_level; ++level) {
    EXPECT_EQ(choice_after("1 2 1 2 1 2", level), Column{0}) << level;
  }
}

TEST(Lig4Bot, EveryLevelBlocksOneThreatOfTwo) {
  for (int level = 0; level <= top_bot_level; ++level) {
    EXPECT_THAT(Rules::notate(choice_after("4 4 3 3 5", level)), testing::AnyOf("2", "6")) << level;
  }
}

TEST(Lig4Bot, AMiddleLevelStopsAnOpenThreeBeforeItForms) {
  EXPECT_THAT(Rules::notate(choice_after("4 4 3", 7)), testing::AnyOf("2", "5"));
}

TEST(Lig4Bot, ALowLevelOverlooksADiagonalButNotAStack) {
  const std::string diagonal = "3 4 4 5 6 5 7 6 1 6 5";
  EXPECT_GT(misses(diagonal, "6", 3), 10);
  EXPECT_LT(misses(diagonal, "6", 3), 100);
  EXPECT_EQ(misses("1 4 1 4 1", "1", 3), 0);
  EXPECT_EQ(choice_after(diagonal, 7), Column{5});
}

TEST(Lig4Bot, ItsOpeningVariesBetweenGames) {
  std::set<int> openings;
  for (int seed = 0; seed < 10; ++seed) {
    openings.insert(choice_after("", 3, seed).index);
  }
  EXPECT_GT(openings.size(), 1);
}

TEST(Lig4Bot, AHigherLevelBeatsALowerOne) {
  EXPECT_GT(net_wins(game(), 3, 0, 10), 5);
  EXPECT_GT(net_wins(game(), 6, 3, effort(20, 4)), 0);
}

TEST(Lig4Bot, TheTopLevelsWinSoonestAndLoseLatest) {
  Chance chance(1);
  for (int trial = 0; trial < effort(100, 10); ++trial) {
    const Board board = random_quiet_board(effort(26, 30) + trial % 2, chance);
    const Column column = bot_choice<Rules, Bot>({board}, 9 + trial / 2 % 2, trial);
    EXPECT_EQ(reference_score(board, column), reference_score(board)) << trial;
  }
}

TEST(Lig4Bot, TheTopLevelWinsWhenItMovesFirst) {
  for (int seed = 0; seed < effort(5, 1); ++seed) {
    const int rival = effort(top_bot_level - 2 * seed, 0);
    Board board;
    while (!board.is_over()) {
      const int level = board.mover() == 0 ? top_bot_level : rival;
      board = board.after(bot_choice<Rules, Bot>({board}, level, seed));
    }
    EXPECT_EQ(Rules::outcome({board}), Outcome{.winners = {0}}) << rival;
  }
}

TEST(Lig4Bot, TheTopLevelPunishesAnOpeningOnTheEdge) {
  Board board = board_after("1");
  while (!board.is_over()) {
    const int level = board.mover() == 1 ? top_bot_level : effort(9, 2);
    board = board.after(bot_choice<Rules, Bot>({board}, level, 0));
  }
  EXPECT_EQ(Rules::outcome({board}), Outcome{.winners = {1}});
}

TEST(Lig4Bot, AMoveOwesNothingToOtherGames) {
  const auto choices = [](int level) {
    Chance chance(2);
    std::vector<Column> columns(effort(12, 2));
    for (Column& column : columns) {
      column = bot_choice<Rules, Bot>({random_quiet_board(effort(12, 15), chance)}, level, 0);
    }
    return columns;
  };
  for (const int level : {8, top_bot_level}) {
    std::vector<Column> on_a_new_thread;
    std::jthread beside([&] { on_a_new_thread = choices(level); });
    const std::vector<Column> first = choices(level);
    EXPECT_EQ(choices(level), first);
    beside.join();
    EXPECT_EQ(on_a_new_thread, first);
  }
}

}  // namespace
}  // namespace tabuleiro::lig4
