// What the lesson's words say, checked by trying every action at every turn.

#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/lesson_state.hpp"
#include "games/dino/game.hpp"

namespace tabuleiro::dino::classic {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Texts = std::vector<std::string>;

const LessonStep& dino_step(std::string_view id) {
  const std::vector<LessonStep>& steps = game().lessons()->front().steps;
  return steps.at(std::ranges::find(steps, id, &LessonStep::id) - steps.begin());
}

struct Tried {
  Texts actions;
  Ruling ruling;
  Texts legal;
  Position position;
};

Tried try_dino(std::string_view id, const Texts& actions) {
  const LessonStep& step = dino_step(id);
  const JudgedTry judged = try_step(game(), step, actions).value();
  std::vector<StepAction> log;
  for (const StepFrame& frame : std::span(judged.frames).subspan(1)) {
    log.push_back(frame.last.value());
  }
  return {actions, judged.ruling, judged.frames.back().legal,
          std::get<State>(state_after<Rules>(step.start, log)).position};
}

/// Every right try of a step that stops a wrong one at once.
std::vector<Tried> right_routes(std::string_view id, const Texts& begun = {}) {
  const Tried so_far = try_dino(id, begun);
  if (so_far.ruling.kind != Ruling::Kind::go_on) {
    return so_far.ruling.kind == Ruling::Kind::right ? std::vector{so_far} : std::vector<Tried>{};
  }
  std::vector<Tried> routes;
  for (const std::string& action : so_far.legal) {
    Texts longer = begun;
    longer.push_back(action);
    std::ranges::move(right_routes(id, longer), std::back_inserter(routes));
  }
  EXPECT_THAT(routes, testing::Not(IsEmpty())) << "a dead end: " << testing::PrintToString(begun);
  return routes;
}

std::set<std::size_t> lengths_of(const std::vector<Tried>& routes) {
  std::set<std::size_t> lengths;
  for (const Tried& route : routes) {
    lengths.insert(route.actions.size());
  }
  return lengths;
}

/// Red's steps to `goal` on cells that are free of lava, or nothing if there is no such way.
std::optional<int> steps_on_dry_land(const Position& position, Cell goal) {
  CellSet reached{position.dinos[red].cell};
  for (int steps = 0; steps < whole_board.size(); ++steps) {
    if (reached.contains(goal)) {
      return steps;
    }
    reached = reached.spread() - position.lava - volcanoes;
  }
  return std::nullopt;
}

TEST(DinoLesson, AnyOfTheThreeStepsTowardsTheEggIsRight) {
  std::map<std::string_view, Texts> by_fault;
  for (const std::string& action : try_dino("step", {}).legal) {
    by_fault[try_dino("step", {action}).ruling.fault].push_back(action);
  }
  EXPECT_THAT(by_fault[""], ElementsAre("nw", "w", "sw"));
  EXPECT_THAT(by_fault["detour"], ElementsAre("n", "ne", "e", "s", "se"));
  EXPECT_THAT(by_fault["waited"], ElementsAre("wait"));
}

TEST(DinoLesson, AllSevenRoutesOfThreeStepsCaptureTheEgg) {
  const std::vector<Tried> routes = right_routes("egg");
  EXPECT_EQ(routes.size(), 7U);
  EXPECT_THAT(lengths_of(routes), ElementsAre(4U));
}

TEST(DinoLesson, EveryRightRouteToTheFortTakesFiveStepsAndWins) {
  const std::vector<Tried> routes = right_routes("fort");
  EXPECT_GT(routes.size(), 15U);
  EXPECT_THAT(lengths_of(routes), ElementsAre(5U));
  for (const Tried& route : routes) {
    EXPECT_EQ(leaders_at_home(route.position), SeatSet{red});
  }
}

TEST(DinoLesson, TheWayRoundTheLavaGoesAboveTheVolcanoAndStraightOnIsADeadEnd) {
  EXPECT_EQ(steps_on_dry_land(try_dino("lava", {}).position, territories[red].egg), 6);
  const std::vector<Tried> routes = right_routes("lava");
  EXPECT_THAT(lengths_of(routes), ElementsAre(6U));
  for (const Tried& route : routes) {
    EXPECT_THAT(std::span(route.actions).first(3), ElementsAre("n", "nw", "nw"));
  }
  EXPECT_EQ(try_dino("lava", {"w"}).ruling.fault, "detour");
  EXPECT_EQ(try_dino("lava", {"nw"}).ruling.fault, "died");
}

TEST(DinoLesson, OfTheFastestRoutesOnlyThoseThroughTheBoxBeatBrown) {
  const Position start = try_dino("box", {}).position;
  EXPECT_EQ(start.dinos[brown].points() - start.dinos[red].points(), 10);
  // With four rows to go in Brown's four turns, any other action is too late.
  const Texts northwards{"nw", "n", "ne"};
  std::vector<Tried> tries{try_dino("box", {})};
  std::set<std::pair<bool, std::string_view>> endings;
  while (!tries.empty()) {
    const Tried so_far = tries.back();
    tries.pop_back();
    if (is_home(so_far.position, red)) {
      endings.emplace(so_far.position.dinos[red].has_star, so_far.ruling.fault);
    } else if (so_far.ruling.kind == Ruling::Kind::go_on) {
      for (const std::string& action : so_far.legal) {
        if (std::ranges::count(northwards, action) > 0) {
          Texts longer = so_far.actions;
          longer.push_back(action);
          tries.push_back(try_dino("box", longer));
        }
      }
    }
  }
  EXPECT_THAT(endings, ElementsAre(testing::Pair(false, "fewer_points"), testing::Pair(true, "")));
  EXPECT_EQ(try_dino("box", {"wait", "n", "n", "n"}).ruling.fault, "late");
}

TEST(DinoLesson, TheStarIsSpentOnEveryRightRouteAndSavesHalfTheWay) {
  const Position start = try_dino("star", {}).position;
  EXPECT_TRUE(start.dinos[red].has_star);
  EXPECT_GE(steps_on_dry_land(start, territories[red].fort).value_or(last_round), 8);
  const std::vector<Tried> routes = right_routes("star");
  EXPECT_THAT(lengths_of(routes), ElementsAre(4U));
  for (const Tried& route : routes) {
    EXPECT_FALSE(route.position.dinos[red].has_star);
  }
  EXPECT_EQ(try_dino("star", {"n", "nw", "n", "e"}).ruling.fault, "died");
}

TEST(DinoLesson, TheLastRaceIsLostByWaiting) {
  Texts waits;
  while (try_dino("race", waits).ruling.kind == Ruling::Kind::go_on) {
    waits.emplace_back("wait");
  }
  EXPECT_EQ(try_dino("race", waits).ruling.fault, "late");
}

}  // namespace
}  // namespace tabuleiro::dino::classic
