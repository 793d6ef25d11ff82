#include "games/reversi/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "games/reversi/game.hpp"
#include "games/reversi/notation/ggf.hpp"
#include "games/reversi/notation/obf.hpp"
#include "support/effort.hpp"

namespace tabuleiro::reversi {
namespace {

const std::string opening_squares = std::string(27, '-') + "OX------XO" + std::string(27, '-');
/// After these Black must pass.
const std::string before_a_pass = "d3 c3 b3 b2 f5 a3 a1 c1";
/// Black is on turn and must pass, and then White's c1 ends the game.
const std::string black_must_pass = "OX" + std::string(62, '-') + " X";

Reading<Transcript> read_text(std::string_view text) {
  return game().analyst()->read(text);
}

/// The moves read, or else the flaw, the move's number and the text to blame.
std::string reading_of(std::string_view text) {
  const Reading<Transcript> read = read_text(text);
  if (read) {
    return fmt::format("{}", fmt::join(read->line.log, " "));
  }
  return fmt::format("{} {} {}", name_of(read.error().flaw), read.error().move, read.error().text);
}

TEST(ReversiNotation, ReadsATranscriptInAnyCaseSpacingOrNumbering) {
  for (const char* text :
       {"f5d6c3", "F5d6C3", "f5 d6 c3\r\n", "\uFEFFF5, D6, C3", "1. f5 d6 2. c3", "1.f52.d63.c3",
        "1 f5\n2 d6\n3 c3", "1) F5 2) D6 3) C3", "f5-d6-c3", "+f5-d6+c3", "Ｆ５Ｄ６Ｃ３",
        "% a remark\nf5\td6\u00A0c3", "f5d6c3 5-2", "[Event \"Final\"]\n1. f5 d6 2. c3"}) {
    EXPECT_EQ(reading_of(text), "f5 d6 c3") << text;
  }
}

TEST(ReversiNotation, AForcedPassMayBeWrittenOrNot) {
  for (const char* pass : {" ", " pa ", " PASS ", "--", "ps", "PA", " 9. passa 10. "}) {
    EXPECT_EQ(reading_of(before_a_pass + pass + "e3"), before_a_pass + " e3") << pass;
  }
  EXPECT_EQ(reading_of("f5 pass"), "needless_pass 2 pass");
  EXPECT_EQ(reading_of(before_a_pass + " pa pa"), "needless_pass 9 pa");
}

TEST(ReversiNotation, ABadMoveIsReportedWithItsNumber) {
  EXPECT_EQ(reading_of("f5d6a1"), "illegal_move 3 a1");
  EXPECT_EQ(reading_of("f5z9c3"), "not_a_move 2 z9");
  EXPECT_EQ(reading_of("f5 d66 c3"), "not_a_move 2 d66");
  EXPECT_EQ(reading_of("f5 64 c3"), "not_a_move 2 64");
  EXPECT_EQ(reading_of("f5 d6 c"), "not_a_move 3 c");
  EXPECT_EQ(reading_of("4453"), "not_a_move 1 4453");
  EXPECT_EQ(reading_of("e6f4e3f6g5d6e7f5c5a1"), "after_the_end 10 a1");
  EXPECT_THAT(to_refusal(read_text("f5f5").error()).message,
              testing::EndsWith("(legal: f4 d6 f6); an example of the form: f5 d6 c3"));
}

TEST(ReversiNotation, ReadsAnObfPositionAndIgnoresItsRemarks) {
  EXPECT_EQ(read_text(opening_squares + " X; F5:+0;").value(), Transcript{});
  EXPECT_EQ(read_text(opening_squares + " o").value().line.start, opening_squares + " O");
  EXPECT_EQ(reading_of(opening_squares + " O e3 f3"), "e3 f3");
  const auto first = read_text(black_must_pass + ";\r\n" + opening_squares + " X;\r\n");
  EXPECT_EQ(first.value(), (Transcript{.line = {black_must_pass}, .games_left_out = 1}));
}

TEST(ReversiNotation, ABoardOfTheWrongLengthIsRefused) {
  for (const std::string& text : {opening_squares, opening_squares.substr(1) + " X",
                                  opening_squares + "X O", opening_squares + "- X"}) {
    EXPECT_THAT(reading_of(text), testing::StartsWith("bad_board 0")) << text;
  }
}

TEST(ReversiNotation, ReadsGgfAsServersAndProgramsWriteIt) {
  const auto read = read_text(
      "1 (;GM[othello]PC[GGS/os]PB[Ana (RJ);)]PW[João]TI[05:00//02:00]TY[s8r4]RE[+0.000]\r\n"
      "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]\r\n"
      "B[d3//0.01]W[C5/-2.39/1:02];)\n(;GM[Othello];)");
  EXPECT_EQ(read.value(), (Transcript{.line = {"", {"d3", "c5"}},
                                      .names = {"Ana (RJ);)", "João"},
                                      .games_left_out = 1,
                                      .event = "GGS/os",
                                      .result = RecordedResult{{}, {{32, 32}}}}));
}

TEST(ReversiNotation, GgfFaultsAreNamed) {
  EXPECT_EQ(reading_of("(;GM[Go];)"), "other_rules 0 GM[Go]");
  EXPECT_EQ(reading_of("(;TY[10];)"), "other_rules 0 TY[10]");
  EXPECT_EQ(reading_of("(;TY[8a];)"), "other_rules 0 TY[8a]");
  EXPECT_EQ(reading_of("(;BO[8 -- *];)"), "bad_board 0 BO[8 -- *]");
  EXPECT_EQ(reading_of("(;B[f5]B[d6];)"), "wrong_side 2 d6");
  EXPECT_EQ(reading_of("(;B[f5]W[d6"), "bad_record 0 W[d6");
  EXPECT_EQ(reading_of("(;B[f5]"), "bad_record 0 B[f5]");
}

TEST(ReversiNotation, GgfKeepsASetUpBoardAndWritesItsPass) {
  const Transcript transcript{{black_must_pass, {"c1"}}, {"Ana", "Bia"}};
  const std::string ggf = write_ggf(transcript);
  EXPECT_EQ(ggf, "(;GM[Othello]PC[Tabuleiro]PB[Ana]PW[Bia]RE[-64.000]TY[8]BO[8 O*" +
                     std::string(62, '-') + " *]B[PA]W[C1];)");
  EXPECT_EQ(read_text(ggf).value().line, transcript.line);
  EXPECT_EQ(read_text(ggf).value().names, transcript.names);
}

TEST(ReversiNotation, NamesStayTextInGgf) {
  const auto read = read_text(write_ggf({.names = {"x]B[f5];)", "a\nb"}}));
  EXPECT_EQ(read.value(), (Transcript{.names = {"x］B［f5］；)", "a b"}, .event = "Tabuleiro"}));
  EXPECT_EQ(read_text("(;PB[\x1b[2J];)").value().names[black], "");
}

TEST(ReversiNotation, GgfClocksLoseTheTimeOfEachMove) {
  const GgfSituation situation = read_ggf_situation("(;TB[5:00//2:00]TW[0]B[f5/1/1:00.5]W[d6];)");
  EXPECT_THAT(situation.seconds_left, testing::ElementsAre(239.5, std::nullopt));
}

TEST(ReversiNotation, EveryExportOfARandomGameReadsBack) {
  const Analyst& analyst = *game().analyst();
  Chance chance(7);
  for (int round = 0; round < effort(100, 3); ++round) {
    Line line;
    for (Board board; !board.is_over();) {
      const Square square{chance.pick(list_cells(board.playable()))};
      line.log.push_back(Rules::notate(square));
      board = board.after(square);
    }
    const std::size_t shown = chance.below(static_cast<int>(line.log.size()));
    const std::vector<Export> exports = analyst.write({line}, shown);
    EXPECT_EQ(analyst.read(exports[0].text).value().line, line);
    EXPECT_EQ(analyst.read(exports[1].text).value().line, line);
    const GridView set_up = analyst.replay(analyst.read(exports[2].text)->line)->back().view;
    const GridView played = analyst.replay(line).value()[shown].view;
    EXPECT_EQ(std::pair(set_up.pieces, set_up.mover), std::pair(played.pieces, played.mover));
  }
}

TEST(ReversiNotation, AProblemIsScoredForTheSideItNames) {
  const auto solver = game().analyst()->solver({.table_bytes = 1 << 20});
  const Solution<std::string> passing = *solver->solve(black_must_pass + "; C1:+1", {}).value();
  EXPECT_EQ(passing.score, -64);
  EXPECT_EQ(passing.best, "pass");
  EXPECT_EQ(solver->solve("OX" + std::string(62, '-') + " O -3", {}).value()->best, "c1");
  EXPECT_EQ(solver->solve("O" + std::string(63, '-') + " X", {}).value()->score, -64);
  EXPECT_EQ(solver->solve("e6f4e3f6g5d6e7f5c5", {}).value()->score, -64);
}

TEST(ReversiNotation, MovesAfterABoardsSemicolonArePlayedButItsSolutionIsNot) {
  for (const char* rest : {";F5D6C3", "; f5 d6 c3;", "; 1. f5 d6 2. c3", ";f5;d6;c3", ";\nf5d6\nc3",
                           "; opening 12; f5d6c3 +2", " f5; d6c3; c4:+2; c4e3"}) {
    EXPECT_EQ(reading_of(opening_squares + " X" + rest), "f5 d6 c3") << rest;
  }
  for (const char* rest : {"; F5:+0; D3:+0;", "; f5 +0", "; the best is f5", "; ffo40"}) {
    EXPECT_EQ(reading_of(opening_squares + " X" + rest), "") << rest;
  }
  EXPECT_EQ(reading_of(opening_squares + " X;z9d6"), "not_a_move 1 z9");
  EXPECT_EQ(reading_of(opening_squares + " X\nf5\n" + opening_squares + " X\nd3"), "f5");
}

TEST(ReversiNotation, AProblemIsThePositionAfterAllItsMoves) {
  const Board board = Notation::read_problem("f5d6c3")->state.board;
  for (const std::string& text : std::vector<std::string>{
           "f5 d6 c3", "f5,d6,c3,-2", "f5;d6;c3 +2", "f5\td6\tc3\t12", "1. f5 d6 2. c3 ½-½",
           "f5d6c3 is the tiger", "f5d6c3; d3:+0", "f5 d6 c3 *", opening_squares + " X f5d6c3",
           opening_squares + " X;F5D6C3", opening_squares + " X, f5 d6 c3, 1-0"}) {
    const auto problem = Notation::read_problem(text);
    ASSERT_TRUE(problem) << text;
    EXPECT_EQ(diagram_of(problem->state.board), diagram_of(board)) << text;
  }
  for (const char* text : {"f5 d6 c9", "f5 d6 c", "f5 then d6", "f5d6xyz", "moves", "", "1."}) {
    EXPECT_FALSE(Notation::read_problem(text)) << text;
  }
  EXPECT_EQ(Notation::read_problem(opening_squares + " X f5 +0").error().flaw, Flaw::ambiguous);
  EXPECT_EQ(Notation::read_problem("f5d6c3 d3 +0").error().flaw, Flaw::ambiguous);
}

}  // namespace
}  // namespace tabuleiro::reversi
