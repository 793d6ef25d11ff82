#include <set>
#include <thread>

#include <boost/json/value.hpp>
#include <gmock/gmock.h>

#include "games/reversi/engine/geometry.hpp"
#include "games/reversi/game.hpp"
#include "sample_boards.hpp"
#include "support/effort.hpp"
#include "support/scripted_play.hpp"

namespace tabuleiro::reversi {
namespace {

TEST(ReversiBot, TheTopLevelTakesTheWidestWinOrTheNarrowestLoss) {
  Chance chance(1);
  for (int round = 0; round < effort(30, 6); ++round) {
    const Board board = any_board(9, chance);
    const Square chosen = bot_choice<Rules, Bot>({board}, top_bot_level, round);
    EXPECT_EQ(perfect_margin(board.after(chosen), board.mover()),
              perfect_margin(board, board.mover()));
  }
}

bool can_end_the_game(const Board& board) {
  return std::ranges::any_of(list_cells(board.playable()),
                             [&](int index) { return board.after({index}).is_over(); });
}

TEST(ReversiBot, ItDoesNotWalkIntoAWipeOut) {
  const auto state = after_playing<Rules>("e6 f4 e3 f6 g5 d6 e7");
  ASSERT_TRUE(can_end_the_game(state.board.after(Rules::parse("f5").value())));
  for (int level = 4; level <= 8; ++level) {
    EXPECT_FALSE(can_end_the_game(state.board.after(bot_choice<Rules, Bot>(state, level, 0))));
  }
}

TEST(ReversiBot, ItsOpeningVariesBetweenGames) {
  for (const int level : {0, 5, 8}) {
    std::set<int> openings;
    for (int seed = 0; seed < 6; ++seed) {
      openings.insert(bot_choice<Rules, Bot>({}, level, seed).index);
    }
    EXPECT_GT(openings.size(), 1) << level;
  }
}

TEST(ReversiBot, ItPlaysAlikeWhateverRanBeforeOrRunsBeside) {
  Chance chance(2);
  const std::array boards = {played_board(50, chance), played_board(35, chance),
                             played_board(18, chance)};
  const auto choose_all = [&] {
    std::vector<Square> choices;
    for (const Board& board : boards) {
      for (const int level : {0, 3, 7, 8}) {
        choices.push_back(bot_choice<Rules, Bot>({board}, level, 1));
      }
    }
    return choices;
  };
  const std::vector<Square> first = choose_all();
  const std::jthread beside([&] { EXPECT_EQ(choose_all(), first); });
  EXPECT_EQ(choose_all(), first);
}

struct Habits {
  int discs_turned = 0;
  int x_squares_taken = 0;
};

Habits habits_of(int level) {
  Habits habits;
  Chance chance(3);
  for (int round = 0; round < 100; ++round) {
    const Board board = played_board(42, chance);
    const Square chosen = bot_choice<Rules, Bot>({board}, level, round);
    const Bitboard opposing = board.discs(opponent_of(board.mover()));
    habits.discs_turned += std::popcount(flipped_by(chosen, board.discs(board.mover()), opposing));
    habits.x_squares_taken += std::popcount(only(chosen) & x_squares);
  }
  return habits;
}

TEST(ReversiBot, AWeakLevelIsGreedyAndCarelessOfTheXSquares) {
  const Habits weak = habits_of(0);
  const Habits strong = habits_of(6);
  EXPECT_GT(weak.discs_turned, strong.discs_turned * 5 / 4);
  EXPECT_GT(weak.x_squares_taken, 2 * strong.x_squares_taken);
}

/// Has been told to take corners and to keep off the squares beside them, and knows nothing else.
Square beginners_move(const Board& board, Chance& chance) {
  for (const Bitboard liked : {corners, ~(x_squares | c_squares)}) {
    if ((board.playable() & liked) != 0) {
      return {chance.pick(list_cells(board.playable() & liked))};
    }
  }
  return {chance.pick(list_cells(board.playable()))};
}

TEST(ReversiBot, LevelZeroLosesToABeginner) {
  constexpr int games = effort(200, 30);
  Chance chance(4);
  int beginners_wins = 0;
  for (int round = 0; round < games; ++round) {
    const Seat beginner = round % 2;
    Board board;
    while (!board.is_over()) {
      board = board.after(board.mover() == beginner
                              ? beginners_move(board, chance)
                              : bot_choice<Rules, Bot>({board}, 0, chance.next()));
    }
    const int margin = board.mover() == beginner ? board.final_margin() : -board.final_margin();
    beginners_wins += margin > 0 ? 1 : 0;
  }
  EXPECT_GT(beginners_wins, games * 2 / 3);
}

TEST(ReversiBot, AHigherLevelBeatsALowerOne) {
  EXPECT_GT(net_wins(game(), 3, 0, effort(20, 4)), 0);
  EXPECT_GT(net_wins(game(), 6, 3, effort(20, 4)), 0);
}

}  // namespace
}  // namespace tabuleiro::reversi
