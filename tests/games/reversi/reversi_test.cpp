#include <gmock/gmock.h>

#include "games/reversi/game.hpp"
#include "games/reversi/rules.hpp"
#include "support/game_checker.hpp"
#include "support/property.hpp"
#include "support/scripted_play.hpp"

namespace tabuleiro::reversi {
namespace {

Bitboard squares(std::initializer_list<std::string_view> names) {
  Bitboard named = 0;
  for (const std::string_view name : names) {
    named |= only(Rules::parse(name).value());
  }
  return named;
}

TEST(Reversi, KeepsThePromisesOfEveryGame) {
  EXPECT_EQ(check_game<Rules>(game()), Findings{});
}

TEST(Reversi, PerftMatchesThePublishedTable) {
  constexpr std::array counts = {1,     4,      12,      56,        244,       1'396,
                                 8'200, 55'092, 390'216, 3'005'288, 24'571'284};
  for (int depth = 0; depth <= effort(10, 7); ++depth) {
    EXPECT_EQ(game().perft(depth).value(), counts[depth]) << depth;
  }
}

TEST(Reversi, BlackOpensFromTheCrossedCentre) {
  const Board board;
  EXPECT_EQ(board.mover(), black);
  EXPECT_EQ(board.discs(black), squares({"e4", "d5"}));
  EXPECT_EQ(board.discs(white), squares({"d4", "e5"}));
  EXPECT_EQ(board.playable(), squares({"d3", "c4", "f5", "e6"}));
}

TEST(Reversi, AMoveTurnsOverTheDiscsItEncloses) {
  const GridView view = view_after<Rules>("f5");
  EXPECT_EQ(view.last, 37);
  EXPECT_EQ(view.flipped, squares({"e5"}));
  EXPECT_EQ(view.pieces[white], squares({"d4"}));
  EXPECT_EQ(view.mover, white);
  EXPECT_EQ(view.passed, std::nullopt);
}

TEST(Reversi, ASideWithoutAMovePassesAutomatically) {
  const auto state = after_playing<Rules>("d3 c3 b3 b2 f5 a3 a1 c1");
  const GridView view = Rules::view(state, {});
  EXPECT_EQ(view.passed, black);
  EXPECT_EQ(Rules::to_act(state), SeatSet{white});
  EXPECT_EQ(board_of(view), state.board);
}

TEST(Reversi, AMatchStartsFromASetUpBoard) {
  const std::string black_is_stuck = "OX------OX" + std::string(54, '-') + " X;";
  const auto match = game().start_from({.board = black_is_stuck}).value();
  EXPECT_EQ(match->legal_actions(white), (std::vector<std::string>{"c1", "c2", "c3"}));
  const auto later = game().start_from({.board = black_is_stuck, .actions = {{"c1"}, {"c2"}}});
  EXPECT_EQ(later.value()->outcome(), Outcome{.winners = {white}});
}

TEST(Reversi, ASetUpBoardMustBeWholeAndHaveNoMovesAfterIt) {
  const std::string cells = "XO" + std::string(62, '-');
  for (const std::string& board : {cells, cells.substr(1) + " X", cells + " X c1"}) {
    const auto match = game().start_from({.board = board});
    ASSERT_FALSE(match) << board;
    EXPECT_NE(match.error().message.find("is not a whole board"), std::string::npos) << board;
  }
}

TEST(Reversi, TheViewRemembersWhereEachPassWas) {
  EXPECT_TRUE(view_after<Rules>("d3 c3 b3 b2 f5 a3 a1").passes.empty());
  const GridView later = view_after<Rules>("d3 c3 b3 b2 f5 a3 a1 c1 e3");
  EXPECT_EQ(later.passed, std::nullopt);
  EXPECT_EQ(later.passes, (std::vector<GridView::Pass>{{8, black}}));
}

TEST(Reversi, TheGameEndsWhenNeitherSideCanMove) {
  const auto state = after_playing<Rules>("e6 f4 e3 f6 g5 d6 e7 f5 c5");
  EXPECT_EQ(Rules::outcome(state), Outcome{.winners = {black}});
  EXPECT_EQ(state.passed, std::nullopt);
}

TEST(Reversi, MoreDiscsWinAndTakeTheEmptySquares) {
  const Board board(white, squares({"a1", "b1"}), squares({"h8"}));
  EXPECT_EQ(Rules::outcome({board}), Outcome{.winners = {white}});
  EXPECT_EQ(board.final_margin(), 62);
}

TEST(Reversi, EqualDiscsDraw) {
  EXPECT_EQ(Rules::outcome({Board(black, squares({"a1"}), squares({"h8"}))}), Outcome{});
}

TEST(Reversi, ASquareIsReadInEitherCaseAndWrittenInLowerCase) {
  EXPECT_EQ(game().canonical("F5"), "f5");
  EXPECT_EQ(Rules::parse("a1"), Square{0});
  EXPECT_EQ(Rules::parse("H8"), Square{63});
  for (const char* text : {"i1", "I1", "a0", "a9", "5f", "@1", "`1", "a", "a11", "pass"}) {
    EXPECT_EQ(Rules::parse(text), std::nullopt) << text;
  }
}

/// Empty off the board.
Bitboard square_if_inside(int column, int row) {
  const bool inside = column >= 0 && column < side && row >= 0 && row < side;
  return inside ? only(square_at(column, row)) : 0;
}

/// Walks square by square in each direction.
Bitboard naive_flips(Square square, Bitboard mover, Bitboard opponent) {
  Bitboard flips = 0;
  for (const int right : {-1, 0, 1}) {
    for (const int down : {-1, 0, 1}) {
      int column = square.index % side + right;
      int row = square.index / side + down;
      Bitboard run = 0;
      for (; (square_if_inside(column, row) & opponent) != 0; column += right, row += down) {
        run |= square_if_inside(column, row);
      }
      flips |= (square_if_inside(column, row) & mover) != 0 ? run : 0;
    }
  }
  return flips;
}

TEST(Reversi, TheBitboardsAgreeWithANaiveBoard) {
  EXPECT_TRUE(holds(effort(3'000, 200), [](std::uint64_t seed) {
    Chance chance(seed);
    // The opponent has most of the discs, so that long runs are common.
    const Bitboard filled = chance.next() | chance.next();
    const Bitboard mover = filled & chance.next() & chance.next();
    const Bitboard opponent = filled & ~mover;
    Bitboard legal = 0;
    for (const int index : list_cells(~filled)) {
      const Bitboard flips = naive_flips({index}, mover, opponent);
      RC_ASSERT(flipped_by({index}, mover, opponent) == flips);
      legal |= flips != 0 ? only({index}) : 0;
    }
    RC_ASSERT(legal_squares(mover, opponent) == legal);
  }));
}

}  // namespace
}  // namespace tabuleiro::reversi
