#include "frontends/othello/protocol.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "games/reversi/notation/scoresheet.hpp"

namespace tabuleiro::othello {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::MatchesRegex;
using Lines = std::vector<std::string>;

constexpr Strength weakest{.depth = 1, .table_bytes = 1 << 20};
/// Black is on turn and must pass, and then White's c1 ends the game.
const std::string ggf_before_a_pass = "(;GM[Othello]BO[8 O*" + std::string(62, '-') + " *]";

/// Everything that the engine says, with a complaint marked "!".
Lines answers_to(const Lines& commands, const Strength& strength = weakest) {
  Lines said;
  auto protocol = open_protocol(
      strength, {.answer = [&](const std::string& text) { said.push_back(text); },
                 .complain = [&](const std::string& text) { said.push_back("! " + text); }});
  for (const std::string& command : commands) {
    if (!protocol->handle(command)) {
      break;
    }
  }
  protocol.reset();
  return said;
}

/// The answers to `commands` in a game in which Black must now pass.
Lines gtp_answers_at_a_pass(const Lines& commands) {
  Lines all = {"play b d3", "play w c3", "play b b3", "play w b2",
               "play b f5", "play w a3", "play b a1", "play w c1"};
  all.insert(all.end(), commands.begin(), commands.end());
  const Lines said = answers_to(all);
  return {said.begin() + 8, said.end()};
}

TEST(Gtp, AnswersEachCommandWithItsIdAndABlankLine) {
  EXPECT_THAT(
      answers_to({"", "# hello", "7 protocol_version", "\tNAME\r", "8 fly", "boardsize 9",
                  "known_command genmove", "set_game Go", "play b", "quit", "name"}),
      ElementsAre("=7 2\n", "= Tabuleiro\n", "?8 unknown command\n", "? unacceptable size\n",
                  "= true\n", "? unsupported game\n", "? syntax error\n", "= \n"));
}

TEST(Gtp, ARefusedMoveChangesNothing) {
  EXPECT_THAT(
      answers_to({"play w f5", "play b a1", "play b z9", "play b pass", "genmove w", "undo",
                  "play BLACK F5"}),
      ElementsAre("? illegal move\n", "? illegal move\n", "? syntax error\n", "? illegal move\n",
                  "? it is the other color's turn\n", "? cannot undo\n", "= \n"));
}

TEST(Gtp, AForcedPassMayBeWrittenAskedForOrLeftOut) {
  EXPECT_THAT(gtp_answers_at_a_pass({"play b PASS", "play w e3"}), ElementsAre("= \n", "= \n"));
  EXPECT_THAT(gtp_answers_at_a_pass({"play w e3"}), ElementsAre("= \n"));
  EXPECT_THAT(gtp_answers_at_a_pass({"genmove b", "undo", "undo", "play w c1"}),
              ElementsAre("= pass\n", "= \n", "= \n", "= \n"));
  EXPECT_THAT(gtp_answers_at_a_pass({"genmove w"}), ElementsAre(MatchesRegex("= (E3|F6)\n")));
}

TEST(Gtp, PlaysAWholeLegalGameAndScoresIt) {
  Lines commands = {"time_settings 60 0 0", "final_score"};
  for (int turn = 0; turn < 2 * reversi::square_count; ++turn) {
    commands.emplace_back(turn % 2 == 0 ? "genmove b" : "genmove w");
  }
  commands.emplace_back("final_score");
  const Lines said = answers_to(commands, {.level = 0, .table_bytes = 1 << 20});
  EXPECT_EQ(said[1], "? cannot score\n");

  reversi::Scoresheet sheet("");
  for (std::size_t index = 2; index + 1 < said.size(); ++index) {
    const std::string move = simplify(until(said[index].substr(2), "\n"));
    ASSERT_TRUE(sheet.enter(move, index % 2)) << said[index];
  }
  const reversi::Board& board = sheet.state().board;
  const int lead = board.mover() == reversi::black ? board.final_margin() : -board.final_margin();
  ASSERT_TRUE(board.is_over());
  EXPECT_EQ(said.back(),
            lead == 0 ? "= 0\n" : fmt::format("= {}+{}\n", lead > 0 ? 'B' : 'W', std::abs(lead)));
}

TEST(NBoard, SuggestsAMoveWithoutPlayingIt) {
  const Lines said = answers_to({"nboard 2", "set game (;GM[Othello]B[F5];)", "set contempt 0",
                                 "ping 1", "go", "learn", "move D6/-1.00/0.5", "c3", "move A1"});
  EXPECT_THAT(said, testing::IsSupersetOf({"set myname Tabuleiro", "pong 1", "learned"}));
  EXPECT_THAT(said, Contains(MatchesRegex("=== (D6|F4|F6)/-?[0-9]+\\.[0-9]{2}/[0-9.]+")));
  EXPECT_THAT(said, Contains(testing::StartsWith("!")).Times(1));
  EXPECT_THAT(said.back(), testing::StartsWith("! move 4: \"a1\" is not legal"));
}

TEST(NBoard, AHintScoresAsManyMovesAsWereAskedFor) {
  EXPECT_THAT(answers_to({"nboard 2", "hint 3"}),
              Contains(MatchesRegex("search [C-F][3-6] -?[0-9.]+ 0 1")).Times(3));
}

TEST(NBoard, APassIsAMoveOfItsOwn) {
  EXPECT_THAT(answers_to({"nboard 2", "set game " + ggf_before_a_pass + ";)", "hint 2", "go"}),
              testing::IsSupersetOf({"search PA-C1 -64.00 0 1", "=== PA"}));
  EXPECT_THAT(answers_to({"nboard 2", "set game " + ggf_before_a_pass + "B[PA];)", "go"}),
              Contains(testing::StartsWith("=== C1/64.00/")));
  EXPECT_THAT(
      answers_to({"nboard 2", "set game " + ggf_before_a_pass + "B[PA]W[C1];)", "analyze"}),
      testing::IsSupersetOf({"analysis 2 -64.00", "analysis 1 64.00", "analysis 0 -64.00"}));
}

TEST(Protocol, ControlCharactersOtherThanTabsAreDropped) {
  using namespace std::string_literals;
  EXPECT_EQ(answers_to({"nboard 2", "ping\t\0\x1b"s + "7"}).back(), "pong 7");
  EXPECT_THAT(answers_to({"protocol\a_version"}), ElementsAre("= 2\n"));
}

TEST(NBoard, APingStopsASearchThatWouldNeverEnd) {
  const Lines said =
      answers_to({"nboard 2", "set depth 60", "hint 4", "ping 5"}, {.table_bytes = 1 << 20});
  EXPECT_EQ(said.back(), "pong 5");
}

/// At depth 60, a command that waited for the search would hang its test.
constexpr Strength tireless{.table_bytes = 1 << 20, .overtime = std::chrono::hours(24)};

TEST(NBoard, ANewPositionEndsAGoWhichStillGivesAMoveForTheOldOne) {
  for (const char* change : {"set game (;GM[Othello]B[F5];)", "move F5", "f5"}) {
    Lines said =
        answers_to({"nboard 2", "set depth 60", "go", change, "set depth 1", "go"}, tireless);
    std::erase_if(said, [](const std::string& line) { return !line.starts_with("==="); });
    EXPECT_THAT(
        said, ElementsAre(MatchesRegex("=== (D3|C4|F5|E6)/.*"), MatchesRegex("=== (D6|F4|F6)/.*")))
        << change;
  }
}

TEST(NBoard, AnotherSearchOrAQuitEndsAnySearch) {
  const Lines said = answers_to({"nboard 2", "set game (;GM[Othello]B[F5];)", "set depth 60",
                                 "hint 1", "analyze", "go", "go", "quit"},
                                tireless);
  EXPECT_THAT(said, Contains("status").Times(2));
  EXPECT_THAT(said, Contains(testing::StartsWith("===")).Times(2));
}

TEST(NBoard, OtherCommandsAreAnsweredWhileAGoCarriesOn) {
  Lines said = answers_to(
      {"nboard 2", "set depth 60", "go", "set contempt 1", "set depth 2", "fly", "learn", "ping 1"},
      tireless);
  std::erase_if(said, [](const std::string& line) {
    return line.starts_with('s') || line.starts_with("nodestats");
  });
  EXPECT_THAT(said, ElementsAre("learned", testing::StartsWith("==="), "pong 1"));
}

}  // namespace
}  // namespace tabuleiro::othello
