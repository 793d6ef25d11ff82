#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "frontends/arena/entrant.hpp"
#include "frontends/arena/program_link.hpp"
#include "frontends/arena/schedule.hpp"
#include "frontends/arena/scoreboard.hpp"

namespace tabuleiro::arena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

double score_at(double elo) {
  return 1 / (1 + std::pow(10, -elo / 400));
}

// Wilson's bounds are the scores from which the one observed lies 1.96 standard errors away.
TEST(ArenaElo, TheIntervalIsWilsons) {
  const EloDifference elo = elo_difference({.wins = 70, .draws = 10, .losses = 20});
  EXPECT_NEAR(elo.value, 190.85, 0.01);
  const auto errors_from = [](double score) {
    return (0.75 - score) / std::sqrt(score * (1 - score) / 100);
  };
  EXPECT_NEAR(errors_from(score_at(elo.low)), 1.96, 0.001);
  EXPECT_NEAR(errors_from(score_at(elo.high)), -1.96, 0.001);
}

TEST(ArenaElo, AnExtremeScoreHasOneFiniteBound) {
  for (int games = 1; games <= 200; ++games) {
    const double bound = 400 * std::log10(games / 3.841459);
    const EloDifference perfect = elo_difference({.wins = games});
    const EloDifference hopeless = elo_difference({.losses = games});
    EXPECT_NEAR(perfect.low, bound, 0.01);
    EXPECT_NEAR(hopeless.high, -bound, 0.01);
    EXPECT_THAT((std::array{perfect.value, perfect.high, -hopeless.value, -hopeless.low}),
                testing::Each(INFINITY));
  }
}

TEST(ArenaElo, NothingButDrawsStillLeavesDoubt) {
  const EloDifference elo = elo_difference({.draws = 10});
  EXPECT_EQ(elo.value, 0);
  EXPECT_GT(elo.high, 100);
  EXPECT_NEAR(elo.low, -elo.high, 1e-9);
}

TEST(ArenaScoreboard, CountsEachGameForBothEntrantsWhicheverSatFirst) {
  Scoreboard board(4);
  board.add({.entrants = {0, 1}, .winners = {1}, .fingerprint = "a"});
  board.add({.entrants = {1, 0}, .fingerprint = "a"});
  board.add({.entrants = {2, 1}, .winners = {1}, .forfeits = {{0, {forfeits::crashed}}}});
  board.add({.entrants = {2, 1}, .winners = {1}, .forfeits = {{0, {forfeits::resigned}}}});

  EXPECT_EQ(board.between({0, 1}), (WinsAndLosses{.draws = 1, .losses = 1}));
  EXPECT_EQ(board.overall(1), (WinsAndLosses{.wins = 3, .draws = 1}));
  EXPECT_EQ(board.overall(2), (WinsAndLosses{.losses = 2, .forfeits = 1}));
  EXPECT_THAT(board.ranking(), ElementsAre(1, 0, 2));
  EXPECT_THAT(board.pairings(), ElementsAre(Pairing{0, 1}, Pairing{1, 2}));
  EXPECT_EQ(board.repeated_games(), 0);
  board.add(board.games().front());
  EXPECT_EQ(board.repeated_games(), 1);
}

TEST(ArenaScoreboard, AGameOfFourCountsOnceForEachAndRanksEveryPair) {
  Scoreboard board(4);
  board.add({.entrants = {3, 2, 1, 0}, .winners = {0}, .forfeits = {{3, {forfeits::crashed}}}});
  EXPECT_EQ(board.overall(3), (WinsAndLosses{.wins = 1}));
  EXPECT_EQ(board.overall(2), (WinsAndLosses{.losses = 1}));
  EXPECT_EQ(board.overall(0), (WinsAndLosses{.losses = 1, .forfeits = 1}));
  EXPECT_EQ(board.between({1, 2}), (WinsAndLosses{.draws = 1}));
  EXPECT_EQ(board.between({1, 0}), (WinsAndLosses{.wins = 1}));
}

TEST(ArenaSchedule, AClassesGamesGrowInStepWithItAndNobodyMeetsThemselves) {
  for (const int size : {2, 4}) {
    for (int students = 1; students <= 41; ++students) {
      std::vector<Entrant> entrants(students, Entrant{.student = "someone"});
      entrants.push_back({.name = "mark"});
      entrants.push_back({.student = "zipped", .defect = "is an archive"});
      std::map<int, int> games;
      for (const Meeting& meeting : class_meetings(entrants, {.size = size}, Chance(Seed{}))) {
        EXPECT_EQ(std::set(meeting.entrants.begin(), meeting.entrants.end()).size(),
                  meeting.entrants.size());
        for (const int entrant : meeting.entrants) {
          games[entrant] += meeting.games;
        }
      }
      EXPECT_FALSE(games.contains(students + 1));
      for (int student = 0; student < students; ++student) {
        if (size == 2) {
          EXPECT_EQ(games[student], 20 + 2 * std::min(students - 1, 10));
        } else if (students % 4 == 0) {
          EXPECT_EQ(games[student], 20 + 16);
        }
      }
    }
  }
}

TEST(ArenaEntrants, CommandsAreSplitLikeAShellsAndNamesAreUnique) {
  const auto entrants = parse_entrants({"bot:3", "bot:3", "json:python3 '/my bots/a.py' --depth=2",
                                        "Zé=gtp:./engine", "json:" + std::string(99, 'x')})
                            .value();
  EXPECT_EQ(entrants[1].name, "bot:3 #2");
  EXPECT_EQ(entrants[1].level, 3);
  EXPECT_EQ(entrants[2].name, "python3 a.py --depth=2");
  EXPECT_THAT(entrants[2].command, ElementsAre("python3", "/my bots/a.py", "--depth=2"));
  EXPECT_EQ(entrants[3].name, "Zé");
  EXPECT_EQ(entrants[3].protocol, Protocol::gtp);
  EXPECT_EQ(entrants[4].name, "program");
}

TEST(ArenaEntrants, ABadOneIsQuotedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"bot:11", "from 0 to 10"},       {"./engine", "bot:LEVEL, gtp:COMMAND or json:COMMAND"},
      {"json: ", "command is missing"}, {"json:a 'b", "quotes"},
      {"json:a | b", "sh -c"},          {"json:$(echo a)", "sh -c"},
      {"=bot:1", "a name is"}};
  for (const auto& [text, cause] : cases) {
    const auto entrants = parse_entrants({"bot:0", text});
    ASSERT_FALSE(entrants) << text;
    EXPECT_THAT(entrants.error().message, testing::AllOf(HasSubstr(text), HasSubstr(cause)));
  }
  EXPECT_FALSE(parse_entrants({"bot:0"}));
  EXPECT_FALSE(parse_entrants(std::vector<std::string>(most_entrants + 1, "bot:0")));
}

}  // namespace
}  // namespace tabuleiro::arena
