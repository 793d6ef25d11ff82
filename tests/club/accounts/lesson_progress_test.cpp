#include "club/lessons/lessons.hpp"
#include "game/lesson_lines.hpp"
#include "handover_fixture.hpp"

namespace tabuleiro::club {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class LessonProgressTest : public HandoverTest {
protected:
  Ruling::Kind attempt(UserId user, std::size_t step, const std::string& action) {
    const ListedStep listed{toy_games().find("race").value(), &lesson, &lesson.steps.at(step)};
    return ask<JudgedTry>(lessons, &Lessons::attempt, Requester{"", user}, listed,
                          std::vector{action})
        .value()
        .ruling.kind;
  }
  std::vector<DoneStep> done_by(UserId user) {
    return ask<std::vector<DoneStep>>(lessons, &Lessons::progress, user).value();
  }

  static LessonStep step_for(std::string_view id, std::string_view action) {
    return step_from({.id = id, .right = {action}, .otherwise = {Ruling::wrong("no")}});
  }

  const Lesson lesson{"race", {step_for("a", "1"), step_for("b", "2"), step_for("c", "3")}};
  Lessons lessons{north.club.services};
};

TEST_F(LessonProgressTest, OnlyARightTryCountsAndOnlyOnce) {
  EXPECT_EQ(attempt(maria.id, 0, "2"), Ruling::Kind::wrong);
  EXPECT_THAT(done_by(maria.id), IsEmpty());
  EXPECT_EQ(attempt(maria.id, 0, "1"), Ruling::Kind::right);
  EXPECT_EQ(attempt(maria.id, 0, "1"), Ruling::Kind::right);
  EXPECT_THAT(done_by(maria.id), ElementsAre(DoneStep{"race", "a"}));
  EXPECT_THAT(done_by(guest.user.id), IsEmpty());
}

TEST_F(LessonProgressTest, AGuestsStepsJoinThoseOfTheirAccount) {
  attempt(maria.id, 0, "1");
  attempt(maria.id, 1, "2");
  attempt(guest.user.id, 1, "2");
  attempt(guest.user.id, 2, "3");
  const ListedLesson listed{nullptr, &lesson};
  EXPECT_FALSE(listed.is_complete(done_by(maria.id)));
  log_in();
  EXPECT_TRUE(listed.is_complete(done_by(maria.id)));
  EXPECT_THAT(done_by(guest.user.id), IsEmpty());
}

TEST_F(LessonProgressTest, NobodyAndSomeoneWhoHasGoneAreJudgedButNotStored) {
  remove(maria);
  for (const UserId user : {nobody, maria.id}) {
    EXPECT_EQ(attempt(user, 0, "1"), Ruling::Kind::right);
    EXPECT_THAT(done_by(user), IsEmpty());
  }
}

}  // namespace
}  // namespace tabuleiro::club
