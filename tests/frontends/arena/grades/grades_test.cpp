#include "frontends/arena/grades/grades.hpp"

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "frontends/arena/contest.hpp"
#include "frontends/arena/grades/page.hpp"
#include "frontends/arena/grades/replays.hpp"
#include "frontends/arena/grades/sheet.hpp"
#include "frontends/arena/program_link.hpp"
#include "games/all_games.hpp"
#include "table/record_file.hpp"

namespace tabuleiro::arena {
namespace {

using testing::HasSubstr;
using testing::Not;

Entrant student_named(const std::string& name) {
  return {.name = name, .protocol = Protocol::gtp, .student = name};
}

class GradesTest : public testing::Test {
protected:
  enum Who { ana, bia, level_2, level_4 };

  void add(int count, const std::vector<int>& entrants, const std::vector<Side>& winners,
           const std::vector<Forfeit>& lost = {}) {
    for (int game = 0; game < count; ++game) {
      const int number = static_cast<int>(contest.games.size()) + 1;
      contest.games.push_back({number, entrants, winners, lost, "same", "",
                               "game-" + std::to_string(number) + ".json"});
    }
  }

  Grade grade_of(int entrant) const {
    const std::vector<Grade> grades = grade_contest(contest);
    return *std::ranges::find(grades, entrant, &Grade::entrant);
  }

  std::string page(std::string_view language = "en") const {
    return grades_page(games::all_games(), contest, grade_contest(contest),
                       grade_wording_for(language));
  }

  FinishedContest contest{.kind = games::all_games().find("lig4").value(),
                          .opening_length = 4,
                          .entrants = {student_named("Ana"),
                                       student_named("Bia"),
                                       {.protocol = Protocol::built_in, .level = 2},
                                       {.protocol = Protocol::built_in, .level = 4}}};
};

TEST(ClearLead, FollowsTheSignTestsTable) {
  EXPECT_FALSE(is_clear_lead({}, 1));
  EXPECT_FALSE(is_clear_lead({.wins = 5}, 1));
  EXPECT_TRUE(is_clear_lead({.wins = 6, .draws = 30}, 1));
  EXPECT_FALSE(is_clear_lead({.wins = 14, .losses = 6}, 1));
  EXPECT_TRUE(is_clear_lead({.wins = 15, .losses = 5}, 1));
  EXPECT_FALSE(is_clear_lead({.wins = 5000, .losses = 4900}, 1));
  EXPECT_TRUE(is_clear_lead({.wins = 5000, .losses = 4700}, 1));
}

TEST(ClearLead, LuckBeatsAnyOfSeveralEqualLevelsAtMostOnceIn20) {
  constexpr int games = 20;
  for (int levels = 1; levels <= 11; ++levels) {
    double ways = 1;
    double lucky_against_one = 0;
    for (int wins = 0; wins <= games; ++wins) {
      if (is_clear_lead({.wins = wins, .losses = games - wins}, levels)) {
        lucky_against_one += ways / (1 << games);
      }
      ways = ways * (games - wins) / (wins + 1);
    }
    EXPECT_GT(lucky_against_one, 0) << levels;
    EXPECT_LE(levels * lucky_against_one, 0.05) << levels;
  }
}

TEST_F(GradesTest, MoreLevelsAskForAClearerLead) {
  add(15, {ana, level_4}, {0});
  add(5, {ana, level_4}, {1});
  EXPECT_EQ(grade_of(ana).level_beaten, 4);
  for (const int level : {0, 6, 8}) {
    contest.entrants.push_back({.protocol = Protocol::built_in, .level = level});
  }
  add(16, {bia, level_4}, {0});
  add(4, {bia, level_4}, {1});
  EXPECT_EQ(grade_of(ana).level_beaten, std::nullopt);
  EXPECT_EQ(grade_of(bia).level_beaten, 4);
}

TEST_F(GradesTest, ALevelIsBeatenOnlyByAClearLead) {
  add(20, {ana, level_2}, {0});
  add(12, {level_4, ana}, {1});
  add(8, {level_4, ana}, {0});
  EXPECT_EQ(grade_of(ana).level_beaten, 2);
  EXPECT_NEAR(grade_of(ana).rating->value, 1560, 40);
  EXPECT_EQ(grade_of(bia).level_beaten, std::nullopt);
  EXPECT_EQ(grade_of(bia).rating, std::nullopt);
}

TEST_F(GradesTest, AForfeiterLosesAGameThatNobodyWon) {
  add(10, {ana, bia, level_2, level_4}, {}, {{1, {forfeits::crashed, "died"}, 3}});
  EXPECT_EQ(grade_of(ana).total, (WinsAndLosses{.draws = 10}));
  EXPECT_EQ(grade_of(bia).total, (WinsAndLosses{.losses = 10, .forfeits = 10}));
  EXPECT_EQ(grade_of(ana).rivals.at(bia).balance.wins, 10);
  EXPECT_LT(grade_of(bia).rating->value, grade_of(ana).rating->low);
}

TEST_F(GradesTest, AGameThatTwoProgramsMerelyRepeatCountsOnce) {
  contest.opening_length = 0;
  add(1, {ana, bia}, {0});
  const auto once = grade_of(ana).rating;
  add(50, {ana, bia}, {0});
  EXPECT_EQ(grade_of(ana).rating, once);
}

TEST_F(GradesTest, ARareCauseIsShownBeforeTheVariantsOfACommonOne) {
  for (const char* move : {"a", "b", "c", "d", "e"}) {
    add(2, {ana, bia}, {1}, {{0, {forfeits::illegal_action, move}, 4}});
  }
  add(1, {ana, bia}, {1}, {{0, {forfeits::crashed, "died"}, 7}});
  EXPECT_THAT(page(), HasSubstr("tabuleiro position game-11.json --after 7"));
  EXPECT_THAT(page(), HasSubstr("Other forfeits, listed in results.json: 4."));
  EXPECT_THAT(page("pt_BR.UTF-8"), HasSubstr("Parou com erro (1×)"));
}

TEST_F(GradesTest, NamesAndErrorOutputStayText) {
  contest.entrants[ana] = student_named("=1+1;<img src=x>");
  contest.entrants[bia].defect = "is <empty>";
  add(1, {ana, level_2}, {1}, {{0, {forfeits::crashed, "died"}, 4, "</pre>\n@x\x1b[2J\xff\n"}});
  const std::vector<Grade> grades = grade_contest(contest);

  const std::string sheet = grades_csv(contest, grades);
  EXPECT_THAT(sheet, testing::StartsWith("\xEF\xBB\xBFstudent,rating,"));
  EXPECT_THAT(sheet, HasSubstr("\n\"'=1+1;<img src=x>\","));
  EXPECT_THAT(sheet, HasSubstr(",1,0,0,1,1,1,0,0,0,0,0,died,'@x\\u001b[2J\uFFFD,game-1.json\n"));
  EXPECT_THAT(sheet, HasSubstr("\nBia,,,,,0,0,0,0,0,0,0,0,0,0,0,is <empty>,,\n"));
  for (const char* hostile : {"<img", "<empty>", "</pre>&#10;", "\x1b", "\xff"}) {
    EXPECT_THAT(page(), Not(HasSubstr(hostile)));
  }
  EXPECT_THAT(page(), HasSubstr("&#60;/pre&#62;&#10;@x\\u001b[2J"));

  contest.entrants[ana].student = "\x1b[2J";
  EXPECT_THAT(describe_grades(contest, grades, grade_wording_for("en")), Not(HasSubstr("\x1b")));
}

/// Two real games, in which a built-in level passes for a student.
FinishedContest contest_of(const GameKind* kind) {
  const Contest plan = prepare_contest({.catalogue = &games::all_games(),
                                        .kind = kind,
                                        .entrants = parse_entrants({"bot:0", "bot:1"}).value(),
                                        .opening_length = 2,
                                        .seed = "replays"})
                           .value();
  FinishedContest contest{.kind = kind, .entrants = plan.entrants};
  contest.entrants[0] = student_named("</script>");
  EXPECT_TRUE(run_contest(plan, {}, [&](const FinishedGame& game, const PlayedGame& played) {
    contest.games.push_back(game);
    contest.games.back().record = write_record_file(played.table).value();
    return Result<>{};
  }));
  return contest;
}

TEST(Replays, EveryGameHasAPictureForEachAction) {
  const GradeWording& words = grade_wording_for("en");
  for (const GameKind* kind : games::all_games().current()) {
    const FinishedContest contest = contest_of(kind);
    const std::vector<Grade> grades = grade_contest(contest);
    const auto draw = [&](std::size_t room) {
      return draw_replays(games::all_games(), contest, {grades[0].games}, words, room);
    };
    const std::string replay = draw(room_for_replays).at(1);
    const boost::json::array steps = boost::json::parse(replay).at("steps").as_array();
    const Table table = read_record_file(games::all_games(), contest.games[0].record, {}).value();
    EXPECT_EQ(steps.size(), table.history().steps().size() + 1) << kind->info().id;
    EXPECT_GE(steps[0].at(2).as_array().size(), 3U) << kind->info().id;
    EXPECT_EQ(draw(replay.size()), (std::map<int, std::string>{{1, replay}}));
    EXPECT_THAT(grades_page(games::all_games(), contest, grades, words),
                HasSubstr(R"("name":"\u003c/script>")"));
  }
}

}  // namespace
}  // namespace tabuleiro::arena
