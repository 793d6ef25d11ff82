#include "game/lesson.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/lesson_lines.hpp"
#include "support/toy_games.hpp"

namespace tabuleiro {
namespace {

using testing::ElementsAre;

Result<JudgedTry> try_toy(std::string_view game, const LessonStep& step,
                          const std::vector<std::string>& actions) {
  return try_step(*toy_games().find(game).value(), step, actions);
}

std::vector<std::string> actions_shown(const JudgedTry& judged) {
  std::vector<std::string> actions;
  for (const StepFrame& frame : std::span(judged.frames).subspan(1)) {
    actions.push_back(frame.last.value().action);
  }
  return actions;
}

LessonStep race_step() {
  return step_from({.id = "to_six",
                    .right = {"2 2 2"},
                    .mistakes = {{"3 3", "too_far"}},
                    .otherwise = {Ruling::wrong("short"), Ruling::punished("missed")}});
}

LessonStep undecided_step() {
  return {.judge = [](const StepTry&) { return Ruling::go_on(); }};
}

TEST(WrittenStep, ARightLineGoesOnWithTheRivalsAnswerUntilItEnds) {
  const JudgedTry begun = try_toy("race", race_step(), {"2"}).value();
  EXPECT_EQ(begun.ruling.kind, Ruling::Kind::go_on);
  EXPECT_THAT(actions_shown(begun), ElementsAre("2", "2"));
  EXPECT_EQ(try_toy("race", race_step(), {"2", "2"})->ruling.kind, Ruling::Kind::right);
  EXPECT_THAT(race_step().solution, ElementsAre("2", "2"));
  EXPECT_THAT(race_step().faults, ElementsAre("too_far", "short", "missed"));
}

TEST(WrittenStep, AWrongActionIsAnsweredByItsLineOrTheBotOrNotAtAll) {
  const JudgedTry listed = try_toy("race", race_step(), {"3"}).value();
  EXPECT_EQ(listed.ruling.fault, "too_far");
  EXPECT_THAT(actions_shown(listed), ElementsAre("3", "3"));
  const JudgedTry late = try_toy("race", race_step(), {"2", "1"}).value();
  EXPECT_EQ(late.ruling.fault, "missed");
  EXPECT_THAT(actions_shown(late), ElementsAre("2", "2", "1", "1"));
  const JudgedTry early = try_toy("race", race_step(), {"1"}).value();
  EXPECT_EQ(early.ruling.fault, "short");
  EXPECT_THAT(actions_shown(early), ElementsAre("1"));
}

TEST(StepTry, AnActionThatIsIllegalOrAfterTheRulingIsRefusedByItsNumber) {
  const Result<JudgedTry> illegal = try_toy("race", race_step(), {"2", "0"});
  ASSERT_FALSE(illegal);
  EXPECT_EQ(illegal.error().code, codes::illegal_action);
  EXPECT_THAT(illegal.error().message, testing::StartsWith("action 2: "));
  const Result<JudgedTry> late = try_toy("race", race_step(), {"1", "2"});
  ASSERT_FALSE(late);
  EXPECT_EQ(late.error().code, codes::game_over);
}

TEST(StepTry, ItIsWrongIfTheGameOrTheActionsRunOutUndecided) {
  EXPECT_EQ(try_toy("race", undecided_step(), {"3", "3"})->ruling.fault, unfinished_fault);
  std::vector<std::string> bids(most_step_actions - 1, "1");
  EXPECT_EQ(try_toy("bids", undecided_step(), bids)->ruling.kind, Ruling::Kind::go_on);
  bids.emplace_back("1");
  EXPECT_EQ(try_toy("bids", undecided_step(), bids)->ruling.fault, unfinished_fault);
}

TEST(StepTry, EachRivalFollowsItsScriptAndThenItsBot) {
  LessonStep step = undecided_step();
  step.rivals = scripted_rivals({{2, "2"}});
  EXPECT_THAT(actions_shown(try_toy("relay", step, {"1"}).value()), ElementsAre("1", "1", "2"));
}

TEST(StepTry, ARivalsSecretActionsAreNotShown) {
  const JudgedTry judged = try_toy("bids", undecided_step(), {"2", "0"}).value();
  EXPECT_THAT(actions_shown(judged), ElementsAre("2", "0", "0"));
  EXPECT_EQ(judged.frames.back().view, (boost::json::array{2, 1}));
}

}  // namespace
}  // namespace tabuleiro
