#include "frontends/arena/contest.hpp"

#include <fstream>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "games/reversi/game.hpp"
#include "support/temporary_folder.hpp"
#include "support/toy_games.hpp"

namespace tabuleiro::arena {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class ContestTest : public testing::Test {
protected:
  struct SeenGame {
    FinishedGame result;
    TableView table;
    std::vector<std::string> logs;

    std::string verdict() const {
      if (result.forfeits.empty()) {
        return "played";
      }
      const Refusal& cause = result.forfeits.front().cause;
      return std::string(cause.code.name) + ": " + cause.message;
    }
  };

  /// An entrant that is a shell script, run in the test's folder.
  std::string script(const std::string& protocol, const std::string& text) {
    const auto path = folder.path() / ("script" + std::to_string(++scripts));
    std::ofstream(path) << "cd " << folder.path() << '\n' << text << '\n';
    return protocol + ":sh '" + path.string() + "'";
  }

  std::vector<SeenGame> play(std::string_view game, const std::vector<std::string>& entrants) {
    contest.kind = contest.catalogue->find(game).value();
    contest.entrants = parse_entrants(entrants).value();
    std::vector<SeenGame> games;
    ended = run_contest(prepare_contest(contest).value(), {},
                        [&](const FinishedGame& result, const PlayedGame& played) {
                          games.push_back({result, view_of(played.table, nobody), played.logs});
                          return Result<>{};
                        });
    return games;
  }

  std::string contents(const std::string& name) const {
    return (std::ostringstream() << std::ifstream(folder.path() / name).rdbuf()).str();
  }

  /// In "race" it beats a built-in bot from the first seat.
  static constexpr const char* adds_three = R"(while read -r _; do echo '{"action": "3"}'; done)";

  TemporaryFolder folder;
  int scripts = 0;
  Contest contest{.catalogue = &toy_games(), .games_a_pairing = 1, .seed = "test"};
  Result<> ended;
};

TEST_F(ContestTest, AllPlayAllAndEachOpeningIsPlayedFromBothSides) {
  const Catalogue games({&reversi::game()});
  contest = {.catalogue = &games, .games_a_pairing = 4, .opening_length = 6, .seed = "test"};
  const auto played = play("reversi", {"bot:0", "bot:0", "bot:0"});
  ASSERT_EQ(played.size(), 12);
  const auto opening = [&](int game) {
    return std::vector(played[game].table.log.begin(), played[game].table.log.begin() + 6);
  };
  std::vector<std::vector<int>> order;
  for (int game = 0; game < 6; ++game) {
    order.push_back(played[game].result.entrants);
    EXPECT_EQ(opening(game), opening(0));
    EXPECT_NE(opening(game + 6), opening(0));
    EXPECT_NE(played[game].table.seed, played[game + 3].table.seed);
  }
  EXPECT_EQ(order, (std::vector<std::vector<int>>{{0, 1}, {0, 2}, {1, 2}, {1, 0}, {2, 0}, {2, 1}}));
}

TEST_F(ContestTest, TheSeedDecidesEveryGame) {
  const Catalogue games({&reversi::game()});
  contest.catalogue = &games;
  const auto log = [&] { return play("reversi", {"bot:0", "bot:0"}).at(0).table.log; };
  const auto first = log();
  EXPECT_EQ(log(), first);
  contest.seed = "another";
  EXPECT_NE(log(), first);
}

TEST_F(ContestTest, AProgramThatMisbehavesForfeitsThatGameOnly) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"echo 'no module' >&2; exit 3", "crashed: exited with status 3, saying 'no module'"},
      {"read -r _; kill -KILL $$", "crashed: died of signal 9"},
      {"sleep 60 & exit 0", "crashed: exited with status 0"},
      {"exec cat /dev/zero", "flooded: wrote more than 64 KiB"},
      {R"(exec yes '{"action": "1"}')", R"(flooded: wrote '{"action": "1"}' unasked)"},
      {R"(read -r _; printf 'a\033[2J\n')", R"(bad_answer: answered 'a\x1b[2J', not a line)"},
      {R"(read -r _; echo '{"action": 3}')", "bad_answer: answered"},
      {R"(read -r _; echo '{"action": "3", "n": 7}')", "when asked for seat 0, n 0"},
      {R"(read -r _; echo '{"action": "0"}')", "illegal_action: played '0'"},
      {R"(read -r _; echo '{"action": "e2e4"}')", "illegal_action: played 'e2e4'"}};
  contest.games_a_pairing = 2;
  for (const auto& [fault, verdict] : cases) {
    std::filesystem::remove(folder.path() / "once");
    const std::string once = "if [ ! -e once ]; then touch once\n" + fault + "\nfi\n";
    const auto games = play("race", {script("json", once + adds_three), "bot:0"});
    ASSERT_EQ(games.size(), 2) << fault;
    EXPECT_THAT(games[0].verdict(), HasSubstr(verdict));
    EXPECT_THAT(games[0].result.winners, ElementsAre(1));
    EXPECT_EQ(games[0].table.conclusion->ending, Ending::walkover);
    EXPECT_EQ(games[1].verdict(), "played") << fault;
  }
}

TEST_F(ContestTest, AProgramThatGivesNoAnswerRunsOutOfTime) {
  contest.limits = {.action = 60ms, .start = 40ms};
  for (const char* fault :
       {"sleep 60", "exec >&- <&-; sleep 60", "yes >&2", "printf '{'; sleep 60"}) {
    const SeenGame game = play("race", {script("json", fault), "bot:0"}).at(0);
    EXPECT_THAT(game.verdict(), HasSubstr("timed_out: gave no answer in 100 ms")) << fault;
    EXPECT_LE(game.logs[0].size(), 64 * 1024);
  }
}

TEST_F(ContestTest, AProgramThatKeepsTimingOutIsWithdrawnAtTheSameGameWhateverTheJobs) {
  contest.limits = {.action = 30ms, .start = 0ms};
  contest.games_a_pairing = 30;
  contest.patience = 3;
  for (const int jobs : {1, 8}) {
    contest.jobs = jobs;
    const auto games = play("race", {script("json", "sleep 60"), "bot:0"});
    ASSERT_EQ(games.size(), 30);
    for (int game = 0; game < 30; ++game) {
      EXPECT_EQ(games[game].result.number, game + 1);
      EXPECT_THAT(games[game].verdict(), HasSubstr(game < 3 ? "gave no answer" : "was not run"));
    }
  }
}

TEST_F(ContestTest, EachEntrantOfASharedGameTakesEachSeatAndForfeitsAlone) {
  contest.entrants_a_game = 3;
  contest.games_a_pairing = 3;
  const auto games = play("relay", {script("json", "echo oops >&2; exit 1"), "bot:0", "bot:1"});
  ASSERT_EQ(games.size(), 3);
  EXPECT_THAT(games[1].result.entrants, ElementsAre(1, 2, 0));
  EXPECT_THAT(games[2].result.entrants, ElementsAre(2, 0, 1));
  ASSERT_EQ(games[2].result.forfeits.size(), 1);
  const Forfeit& forfeit = games[2].result.forfeits.front();
  EXPECT_EQ(forfeit.side, 1);
  EXPECT_EQ(forfeit.after, 1);
  EXPECT_EQ(forfeit.error_output, "oops\n");
  EXPECT_THAT(games[2].result.winners, ElementsAre(2));
  // The bot that took over the last seat reached 6.
  EXPECT_THAT(games[1].result.winners, ElementsAre());
}

TEST_F(ContestTest, AProgramThatCannotStartStopsTheContest) {
  EXPECT_TRUE(play("race", {"bot:0", "json:/no/such/program"}).empty());
  EXPECT_EQ(ended.error().message, "cannot start /no/such/program: No such file or directory");
}

TEST_F(ContestTest, AForfeitCountsEvenIfTheBotThatTakesOverWins) {
  const SeenGame game = play("relay", {script("json", "exit 1"), "bot:0"}).at(0);
  ASSERT_THAT(game.table.conclusion->outcome.winners.list(), ElementsAre(2));
  EXPECT_THAT(game.result.winners, ElementsAre(1));
}

TEST_F(ContestTest, AProgramSeesNoneOfItsOpponentsSecretsUntilTheEnd) {
  const std::string spy = R"(while read -r table; do
    printf '%s\n' "$table" >> seen; echo '{"action": "0"}'; done)";
  play("bids", {"bot:0", script("json", spy)});
  std::istringstream lines(contents("seen"));
  std::vector<boost::json::value> tables;
  for (std::string line; std::getline(lines, line);) {
    tables.push_back(boost::json::parse(line));
  }
  ASSERT_EQ(tables.size(), 2);
  EXPECT_EQ(tables[0].at("log"), boost::json::parse(R"(["0"])"));
  EXPECT_EQ(tables[0].at("seed"), nullptr);
  EXPECT_EQ(tables[1].at("log"), boost::json::parse(R"(["1", "0", "0"])"));
  EXPECT_EQ(tables[1].at("status"), "over");
}

class GtpContestTest : public ContestTest {
protected:
  GtpContestTest() { contest.catalogue = &games; }

  /// It plays `squares` in order, refuses written passes, and notes the commands in `log`.
  std::string engine(const std::string& squares, const std::string& log) {
    return script("gtp",
                  "set -- " + squares + "\nwhile read -r line; do echo \"$line\" >> " + log + R"(
      case $line in
        genmove*) printf '= %s\r\n\r\n' "$1"; shift;;
        *pass) printf '? syntax error\n\n';;
        *) printf '=\n\n';;
      esac; done)");
  }

  Catalogue games{{&reversi::game()}};
};

// Black has no move after c1.
TEST_F(GtpContestTest, PassesAreWrittenOutAndMayBeRefused) {
  const auto game =
      play("reversi", {engine("D3 B3 F5 A1 resign", "black"), engine("c3 b2 a3 c1 e3", "white")})
          .at(0);
  EXPECT_EQ(game.verdict(), "resigned: resigned");
  EXPECT_EQ(game.table.conclusion->ending, Ending::resignation);
  EXPECT_THAT(contents("black"),
              testing::StartsWith("boardsize 8\nclear_board\ngenmove black\nplay white c3\n"));
  EXPECT_THAT(contents("black"), HasSubstr("play white c1\nplay black pass\nplay white e3\n"));
  EXPECT_THAT(contents("white"),
              testing::EndsWith("genmove white\nplay black pass\ngenmove white\nquit\n"));
}

TEST_F(GtpContestTest, AnEngineForfeitsByRefusingOrBreakingTheProtocol) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {engine("pass", "log"), "illegal_action: played 'pass'"},
      {script("gtp", R"(read -r _; printf '? no\n\n')"),
       "bad_answer: refused 'boardsize 8' with 'no'"},
      {script("gtp", "cat"), "which is not GTP"},
      {script("gtp", "yes ="), "flooded"}};
  for (const auto& [entrant, verdict] : cases) {
    EXPECT_THAT(play("reversi", {entrant, "bot:0"}).at(0).verdict(), HasSubstr(verdict));
  }
}

}  // namespace
}  // namespace tabuleiro::arena
