// Plays every lesson of every game in the catalogue.

#include <algorithm>
#include <set>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/analyst.hpp"
#include "game/lesson.hpp"
#include "games/all_games.hpp"

namespace tabuleiro::games {
namespace {

using Actions = std::vector<std::string>;
using testing::Contains;

template <class Visit>
void for_each_step(Visit visit) {
  for (const GameKind* kind : all_games().current()) {
    ASSERT_NE(kind->lessons(), nullptr) << kind->info().id;
    for (const Lesson& lesson : *kind->lessons()) {
      for (const LessonStep& step : lesson.steps) {
        SCOPED_TRACE(fmt::format("{}, {}", lesson.id, step.id));
        visit(*kind, step);
      }
    }
  }
}

JudgedTry tried(const GameKind& kind, const LessonStep& step, const Actions& actions) {
  Result<JudgedTry> judged = try_step(kind, step, actions);
  if (!judged) {
    throw std::runtime_error(
        fmt::format("{} after {}: {}", step.id, fmt::join(actions, ", "), judged.error().message));
  }
  return std::move(*judged);
}

Actions followed_by(Actions actions, const std::string& action) {
  actions.push_back(action);
  return actions;
}

/// Where the first `frames` of a try have led.
StartingPosition position_in(const LessonStep& step, const JudgedTry& judged, std::size_t frames) {
  StartingPosition position = step.start;
  for (const StepFrame& frame : std::span(judged.frames).first(frames).subspan(1)) {
    position.actions.push_back({frame.last->action, frame.last->seat});
  }
  return position;
}

int result_of(const ScoredAction& scored) {
  return std::clamp(scored.worth.hundredths, -1, 1);
}

/// Those that the solver proves to keep the result, or else to have the best score.
std::set<std::string> best_actions(const GameKind& kind, const StartingPosition& position,
                                   StepClaim claim) {
  Line line{position.board, {}};
  for (const StartingPosition::Action& action : position.actions) {
    line.log.push_back(action.text);
  }
  const Scores scores = kind.analyst()->appraise(line, {});
  const ScoredAction& best = scores.front();
  std::set<std::string> actions;
  for (const ScoredAction& scored : scores) {
    EXPECT_TRUE(scored.worth.exact) << scored.action;
    if (claim == StepClaim::keeps_result ? result_of(scored) == result_of(best)
                                         : scored.worth.hundredths == best.worth.hundredths) {
      actions.insert(scored.action);
    }
  }
  return actions;
}

bool can_win_at_once(const Match& match, Seat seat) {
  return std::ranges::any_of(match.legal_actions(seat), [&](const std::string& action) {
    const std::unique_ptr<Match> next = match.clone();
    next->play(seat, action).value();
    return next->outcome() == Outcome{{seat}};
  });
}

std::set<std::string> surviving_actions(const GameKind& kind, const StartingPosition& position,
                                        Seat seat) {
  const std::unique_ptr<Match> match = kind.start_from(position).value();
  std::set<std::string> actions;
  for (const std::string& action : match->legal_actions(seat)) {
    const std::unique_ptr<Match> next = match->clone();
    next->play(seat, action).value();
    if (!can_win_at_once(*next, opponent_of(seat))) {
      actions.insert(action);
    }
  }
  return actions;
}

/// A rival who answers a wrong action must do so with one that proves it wrong.
void check_punishment(const GameKind& kind, const LessonStep& step, const JudgedTry& judged) {
  const StepFrame& end = judged.frames.back();
  if (step.claim == StepClaim::survives_reply) {
    EXPECT_EQ(end.outcome, Outcome{{opponent_of(step.learner)}});
  } else if (end.last->seat != step.learner && step.claim == StepClaim::keeps_result) {
    const StartingPosition before = position_in(step, judged, judged.frames.size() - 1);
    EXPECT_THAT(best_actions(kind, before, step.claim), Contains(end.last->action));
  }
}

void check_claim_after(const GameKind& kind, const LessonStep& step, const Actions& actions) {
  const JudgedTry so_far = tried(kind, step, actions);
  std::set<std::string> accepted;
  for (const std::string& action : so_far.frames.back().legal) {
    SCOPED_TRACE(action);
    const JudgedTry judged = tried(kind, step, followed_by(actions, action));
    if (judged.ruling.kind == Ruling::Kind::wrong) {
      check_punishment(kind, step, judged);
      continue;
    }
    accepted.insert(action);
    if (judged.ruling.kind == Ruling::Kind::go_on) {
      check_claim_after(kind, step, followed_by(actions, action));
    }
  }
  const StartingPosition position = position_in(step, so_far, so_far.frames.size());
  EXPECT_EQ(accepted, step.claim == StepClaim::survives_reply
                          ? surviving_actions(kind, position, step.learner)
                          : best_actions(kind, position, step.claim));
}

TEST(Lessons, EveryGameHasOneAndEachHasFiveToEightStepsWithIdsOfTheirOwn) {
  std::set<std::string_view> ids;
  for (const GameKind* kind : all_games().current()) {
    ASSERT_NE(kind->lessons(), nullptr) << kind->info().id;
    EXPECT_EQ(kind->lessons()->at(0).id, kind->info().id);
    for (const Lesson& lesson : *kind->lessons()) {
      EXPECT_TRUE(ids.insert(lesson.id).second) << lesson.id;
      EXPECT_THAT(lesson.steps.size(), testing::AllOf(testing::Ge(5U), testing::Le(8U)));
      std::set<std::string_view> steps;
      for (const LessonStep& step : lesson.steps) {
        EXPECT_TRUE(steps.insert(step.id).second) << lesson.id << ", " << step.id;
      }
    }
  }
}

TEST(Lessons, EachStepWaitsForTheLearnerAndAcceptsItsSolution) {
  for_each_step([](const GameKind& kind, const LessonStep& step) {
    EXPECT_THAT(tried(kind, step, {}).frames.at(0).legal, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(tried(kind, step, step.solution).ruling.kind, Ruling::Kind::right);
  });
}

TEST(Lessons, WhereverALearnerLeavesTheSolutionTheyGetAListedAnswer) {
  // Where there are more actions, so many are tried, spread evenly.
  static constexpr std::size_t most_tried = 12;
  for_each_step([](const GameKind& kind, const LessonStep& step) {
    std::vector<std::string_view> listed = step.faults;
    listed.push_back(unfinished_fault);
    Actions before;
    for (const std::string& taught : step.solution) {
      const Actions legal = tried(kind, step, before).frames.back().legal;
      const std::size_t count = std::min(legal.size(), most_tried);
      for (std::size_t at = 0; at < count; ++at) {
        const std::string& action = legal[at * legal.size() / count];
        const Ruling ruling = tried(kind, step, followed_by(before, action)).ruling;
        if (ruling.kind == Ruling::Kind::wrong) {
          EXPECT_THAT(listed, Contains(ruling.fault)) << action;
        }
      }
      before.push_back(taught);
    }
  });
}

TEST(Lessons, EveryClaimIsProved) {
  for_each_step([](const GameKind& kind, const LessonStep& step) {
    if (step.claim != StepClaim::none) {
      check_claim_after(kind, step, {});
    }
  });
}

}  // namespace
}  // namespace tabuleiro::games
