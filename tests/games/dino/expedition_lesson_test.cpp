// What the words of the expedition's lesson say, checked against the game.

#include <algorithm>
#include <map>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/lesson_state.hpp"
#include "games/dino/expedition/lava.hpp"
#include "games/dino/game.hpp"

namespace tabuleiro::dino::expedition {
namespace {

using testing::ElementsAre;
using Texts = std::vector<std::string>;

struct Attempt {
  Ruling ruling;
  Texts legal;
  State state;

  int points(Seat seat = red) const { return state.position.dinos[seat].points(); }
};

Attempt attempt(std::string_view id, const Texts& actions) {
  const std::vector<LessonStep>& steps = game().lessons()->at(1).steps;
  const LessonStep& step = steps.at(std::ranges::find(steps, id, &LessonStep::id) - steps.begin());
  const JudgedTry judged = try_step(game(), step, actions).value();
  std::vector<StepAction> log;
  for (const StepFrame& frame : std::span(judged.frames).subspan(1)) {
    log.push_back(frame.last.value());
  }
  return {judged.ruling, judged.frames.back().legal,
          std::get<State>(state_after<Rules>(step.start, log))};
}

/// For a step of one turn. The right actions are under "".
std::map<std::string_view, Texts> actions_by_fault(std::string_view id) {
  std::map<std::string_view, Texts> by_fault;
  for (const std::string& action : attempt(id, {}).legal) {
    const Ruling ruling = attempt(id, {action}).ruling;
    EXPECT_NE(ruling.kind, Ruling::Kind::go_on) << action;
    by_fault[ruling.fault].push_back(action);
  }
  return by_fault;
}

TEST(ExpeditionLesson, TheOnlyFruitInReachIsAboveRed) {
  EXPECT_THAT(actions_by_fault("fruit")[""], ElementsAre("n"));
  EXPECT_EQ(attempt("fruit", {"n"}).points(), 10);
}

TEST(ExpeditionLesson, TheBoxTwoStepsToTheLeftHoldsAStar) {
  for (const char* first : {"nw", "w", "sw"}) {
    const std::map<std::string, std::string> second{{"nw", "sw"}, {"w", "w"}, {"sw", "nw"}};
    const Attempt opened = attempt("box", {first, second.at(first)});
    EXPECT_EQ(opened.ruling.kind, Ruling::Kind::right);
    EXPECT_TRUE(opened.state.position.dinos[red].has_star);
    EXPECT_EQ(opened.points(), 30);
  }
  EXPECT_EQ(attempt("box", {"e", "w"}).ruling.fault, "missed");
}

TEST(ExpeditionLesson, StayingOnTheCrackOrSteppingIntoLavaBurns) {
  auto by_fault = actions_by_fault("crack");
  // The first is a bump, which leaves Red where it is.
  EXPECT_THAT(by_fault["burnt"], ElementsAre("ne", "s", "se", "wait"));
  EXPECT_EQ(by_fault[""].size(), 5U);
  EXPECT_EQ(attempt("crack", {"wait"}).points(), attempt("crack", {}).points() - 30);
}

TEST(ExpeditionLesson, TheShortcutCrossesACrackThatFillsBehindRed) {
  const Position start = attempt("shortcut", {}).state.position;
  const Cell crack = destination(start.dinos[red].cell, Action::sw);
  EXPECT_TRUE(cracks_due(start, last_round).contains(crack));
  EXPECT_TRUE(attempt("shortcut", {"sw", "sw", "sw"}).state.position.lava.contains(crack));
  EXPECT_EQ(attempt("shortcut", {"w", "sw", "sw", "s"}).ruling.fault, "missed");
}

TEST(ExpeditionLesson, BrownIsAheadUntilTheBump) {
  EXPECT_THAT(actions_by_fault("bump")[""], ElementsAre("ne"));
  const Attempt before = attempt("bump", {});
  const Attempt after = attempt("bump", {"ne"});
  EXPECT_GT(before.points(brown), before.points());
  EXPECT_EQ(after.points(brown), before.points(brown) - 20);
}

TEST(ExpeditionLesson, LavaBarsTheStraightWayHomeAndEitherBeachLeadsRoundIt) {
  EXPECT_EQ(attempt("beach", {"nw"}).ruling.fault, "burnt");
  EXPECT_EQ(attempt("beach", {"e", "ne", "ne", "nw", "w", "w", "w", "w", "w", "w"}).ruling.kind,
            Ruling::Kind::right);
  EXPECT_EQ(attempt("beach", Texts(10, "wait")).ruling.fault, "missed");
}

TEST(ExpeditionLesson, RedIsHomeFirstAndLosesUnlessItEatsThreeFruit) {
  EXPECT_EQ(attempt("points", {"w", "nw", "nw"}).ruling.fault, "fewer_points");
  EXPECT_EQ(attempt("points", {"w", "w", "n", "nw"}).ruling.fault, "fewer_points");
  const Attempt won = attempt("points", {"w", "w", "nw", "n"});
  EXPECT_EQ(won.state.position.dinos[red].box_points, 3 * fruit_points);
  EXPECT_EQ(attempt("points", Texts(17, "wait")).ruling.fault, "late");
}

}  // namespace
}  // namespace tabuleiro::dino::expedition
