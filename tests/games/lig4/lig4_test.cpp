#include <gmock/gmock.h>

#include "games/lig4/game.hpp"
#include "games/lig4/rules.hpp"
#include "support/game_checker.hpp"
#include "support/property.hpp"
#include "support/scripted_play.hpp"

namespace tabuleiro::lig4 {
namespace {

using testing::ElementsAre;

TEST(Lig4, KeepsThePromisesOfEveryGame) {
  EXPECT_EQ(check_game<Rules>(game()), Findings{});
}

TEST(Lig4, PerftMatchesTheKnownCounts) {
  constexpr std::array counts = {1,      7,       49,      343,       2'401,
                                 16'807, 117'649, 823'536, 5'673'234, 39'394'572};
  for (int depth = 0; depth <= effort(9, 6); ++depth) {
    EXPECT_EQ(game().perft(depth).value(), counts[depth]) << depth;
  }
}

TEST(Lig4, ADiscFallsToTheLowestEmptyCell) {
  const GridView view = view_after<Rules>("4 4");
  EXPECT_EQ(view.owner_of(38), 0);
  EXPECT_EQ(view.owner_of(31), 1);
  EXPECT_EQ(view.last, 31);
  EXPECT_THAT(view.targets, testing::Contains(GridView::Target{"4", 24}));
}

TEST(Lig4, AFullColumnTakesNoMoreDiscs) {
  EXPECT_EQ(view_after<Rules>("1 1 1 1 1 1").targets.size(), 6);
  EXPECT_THROW(after_playing<Rules>("1 1 1 1 1 1 1"), std::invalid_argument);
}

TEST(Lig4, FourInAColumnWins) {
  const auto state = after_playing<Rules>("1 7 2 7 1 7 2 7");
  EXPECT_EQ(Rules::outcome(state), Outcome{.winners = {1}});
  EXPECT_THAT(Rules::view(state, {}).lines, ElementsAre(ElementsAre(20, 27, 34, 41)));
}

TEST(Lig4, FourOnEitherDiagonalWins) {
  EXPECT_THAT(view_after<Rules>("1 2 2 3 3 4 3 4 4 7 4").lines,
              ElementsAre(ElementsAre(17, 23, 29, 35)));
  EXPECT_THAT(view_after<Rules>("7 6 6 5 5 4 5 4 4 1 4").lines,
              ElementsAre(ElementsAre(17, 25, 33, 41)));
}

TEST(Lig4, FiveInARowIsOneLine) {
  EXPECT_THAT(view_after<Rules>("1 1 2 2 4 4 5 5 3").lines,
              ElementsAre(ElementsAre(35, 36, 37, 38, 39)));
}

TEST(Lig4, OneDiscCanCompleteTwoLines) {
  EXPECT_THAT(view_after<Rules>("2 1 2 2 2 4 3 3 5 1 5 1 2 1").lines,
              ElementsAre(ElementsAre(14, 21, 28, 35), ElementsAre(14, 22, 30, 38)));
}

TEST(Lig4, AFullBoardWithoutALineIsADraw) {
  const auto state = after_playing<Rules>(
      "3 2 7 3 4 5 4 7 5 5 4 6 6 2 2 3 7 7 7 4 3 5 1 7 5 1 6 4 6 6 1 3 6 1 2 2 3 4 1 1 2 5");
  EXPECT_EQ(Rules::outcome(state), Outcome{});
}

TEST(Lig4, AnActionIsAColumnFromOneToSeven) {
  EXPECT_EQ(Rules::parse("1"), Column{0});
  for (const char* text : {"0", "8", "11", ""}) {
    EXPECT_EQ(Rules::parse(text), std::nullopt) << text;
  }
}

/// The rules at their plainest, to hold the bitboards against.
struct NaiveBoard {
  std::array<std::vector<Seat>, column_count> stacks;

  bool owns(Seat seat, int column, int height) const {
    return column >= 0 && column < column_count && height >= 0 &&
           height < std::ssize(stacks[column]) && stacks[column][height] == seat;
  }

  /// Whether a disc of `seat` here would be one of four in a row.
  bool completes_four(Seat seat, int column, int height) const {
    for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      int length = 1;
      for (const int way : {-1, 1}) {
        for (int far = way; owns(seat, column + far * right, height + far * up); far += way) {
          ++length;
        }
      }
      if (length >= line_length) {
        return true;
      }
    }
    return false;
  }

  Bitboard threats(Seat seat) const {
    Bitboard slots = 0;
    for (int column = 0; column < column_count; ++column) {
      for (int height = std::ssize(stacks[column]); height < row_count; ++height) {
        slots |= completes_four(seat, column, height) ? slot_at({column}, height) : 0;
      }
    }
    return slots;
  }
};

TEST(Lig4, TheBitboardsAgreeWithANaiveBoard) {
  EXPECT_TRUE(holds(effort(500, 30), [](std::uint64_t seed) {
    Chance chance(seed);
    NaiveBoard naive;
    Board board;
    for (Seat seat = 0; !board.is_over(); seat = opponent_of(seat)) {
      const Column column = chance.pick(Rules::legal_actions({board}, seat));
      std::vector<Seat>& stack = naive.stacks[column.index];
      const int height = std::ssize(stack);
      RC_ASSERT(board.landing(column) == slot_at(column, height));
      stack.push_back(seat);
      board = board.after(column);
      RC_ASSERT(board.has_room(column) == (height + 1 < row_count));
      RC_ASSERT(board.is_won() == naive.completes_four(seat, column.index, height));
      RC_ASSERT(board.threats(seat) == naive.threats(seat));

      const GridView view = Rules::view({board, column}, {});
      RC_ASSERT(view.lines.empty() != board.is_won());
      RC_ASSERT(board_of(view) == board);
    }
  }));
}

}  // namespace
}  // namespace tabuleiro::lig4
