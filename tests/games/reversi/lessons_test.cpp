// What the lesson's words say of positions that are too early for the solver.

#include "games/reversi/lessons.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include <gtest/gtest.h>

#include "games/reversi/engine/geometry.hpp"
#include "games/reversi/game.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::reversi {
namespace {

using LessonState = Rules::State;

/// Calls `check` with the state after each legal move of a step, and whether the step accepts it.
template <class Check>
void for_each_move_of(std::string_view id, Check check) {
  const std::vector<LessonStep>& steps = lessons().front().steps;
  const auto step = std::ranges::find(steps, id, &LessonStep::id);
  ASSERT_NE(step, steps.end());
  Chance unused(0);
  LessonState state = Rules::set_up(step->start.board).value();
  for (const StartingPosition::Action& action : step->start.actions) {
    state = Rules::apply(state, state.board.mover(), Rules::parse(action.text).value(), unused);
  }
  for (const Square square : Rules::legal_actions(state, black)) {
    const std::vector actions{Rules::notate(square)};
    SCOPED_TRACE(actions.front());
    check(Rules::apply(state, black, square, unused),
          try_step(game(), *step, actions).value().ruling.kind != Ruling::Kind::wrong);
  }
}

TEST(ReversiLesson, OnlyTheRightMoveTurnsDiscsInTwoDirections) {
  for_each_move_of("two_lines", [](const LessonState& after, bool is_accepted) {
    const int from = after.last->index;
    std::set<std::pair<int, int>> directions;
    for (const int cell : list_cells(after.flipped)) {
      directions.emplace(std::clamp(cell / side - from / side, -1, 1),
                         std::clamp(cell % side - from % side, -1, 1));
    }
    EXPECT_EQ(directions.size(), is_accepted ? 2U : 1U);
  });
}

TEST(ReversiLesson, OnlyTheRightMoveTakesACorner) {
  for_each_move_of("corner", [](const LessonState& after, bool is_accepted) {
    EXPECT_EQ((after.board.discs(black) & corners) != 0, is_accepted);
  });
}

TEST(ReversiLesson, OnlyTheWrongMovesOfferACorner) {
  for (const std::string_view id : {"near_corner", "squeeze"}) {
    for_each_move_of(id, [](const LessonState& after, bool is_accepted) {
      EXPECT_EQ((after.board.playable() & corners) == 0, is_accepted);
    });
  }
}

TEST(ReversiLesson, TheQuietMoveLeavesTwoAnswersAndTheOthersSixOrMore) {
  for_each_move_of("mobility", [](const LessonState& after, bool is_accepted) {
    EXPECT_EQ(std::min(std::popcount(after.board.playable()), 6), is_accepted ? 2 : 6);
  });
}

TEST(ReversiLesson, OnlyTheRightMoveMakesWhitePass) {
  for_each_move_of("pass", [](const LessonState& after, bool is_accepted) {
    EXPECT_EQ(after.passed.has_value(), is_accepted);
  });
}

}  // namespace
}  // namespace tabuleiro::reversi
