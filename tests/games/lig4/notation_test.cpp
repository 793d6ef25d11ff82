#include <gmock/gmock.h>

#include "game/analyst.hpp"
#include "games/lig4/game.hpp"

namespace tabuleiro::lig4 {
namespace {

using testing::ElementsAre;

const Analyst& column_analyst() {
  return *game().analyst();
}

/// Such as "illegal_move 7 1": the flaw, the move's number and the text to blame.
std::string column_fault(std::string_view text) {
  const Misreading fault = column_analyst().read(text).error();
  return std::string(name_of(fault.flaw)) + ' ' + std::to_string(fault.move) + ' ' + fault.text;
}

TEST(Lig4Notation, ReadsColumnsHoweverTheyAreSpacedOrNumbered) {
  for (const char* text :
       {"4453", "4 4 5 3", "44 53\r\n", "4,4,5,3", "4-4-5-3", "4 - 4 - 5 - 3", "1. 4 4 2. 5 3",
        "1.4 2.4 3.5 4.3", "1) 44\n2) 53", "\uFEFF4453", "４４５３", "4453.", "# mine\n44\u00A053",
        "[\"4\", \"4\", \"5\", \"3\"]"}) {
    const auto transcript = column_analyst().read(text);
    ASSERT_TRUE(transcript) << text;
    EXPECT_THAT(transcript->line.log, ElementsAre("4", "4", "5", "3")) << text;
  }
}

TEST(Lig4Notation, ABadMoveIsReportedWithItsNumber) {
  EXPECT_EQ(column_fault("4483"), "not_a_move 3 8");
  EXPECT_EQ(column_fault("44 x3"), "not_a_move 3 x3");
  EXPECT_EQ(column_fault("1111111"), "illegal_move 7 1");
  EXPECT_EQ(column_fault("12121212"), "after_the_end 8 2");
  EXPECT_EQ(to_refusal(column_analyst().read("1111111").error()).message,
            "move 7: \"1\" is not legal there (legal: 2 3 4 5 6 7); an example of the form: 4453");
}

TEST(Lig4Notation, WhatOnlyLooksLikeMovesIsNotReadAsMoves) {
  EXPECT_EQ(column_fault("4 4 -2 5 3"), "not_a_move 3 -2");
  EXPECT_FALSE(column_analyst().read("1.2.3.4"));
}

TEST(Lig4Notation, AQuotedFaultIsSafeToPrint) {
  EXPECT_EQ(column_fault("4\x1b\xff"), "not_a_move 2 \uFFFD\uFFFD");
  EXPECT_EQ(column_fault(std::string(99, 'z')), "not_a_move 1 " + std::string(24, 'z') + "...");
}

TEST(Lig4Notation, AFinishedGameIsScoredForTheSideThatWouldMove) {
  const auto solver = column_analyst().solver({.table_bytes = 1 << 20});
  EXPECT_EQ(solver->solve("1212121 is over", {}).value()->score, -18);
  EXPECT_EQ(solver->solve("121212", {}).value()->score, 18);
}

TEST(Lig4Notation, ACertainResultCountsTheWinnersMoves) {
  const Scores scores =
      column_analyst().appraise({.log = {"1", "2", "1", "2", "1", "2"}}, {.level = 2});
  EXPECT_EQ(scores.front().action, "1");
  EXPECT_EQ(scores.front().moves_to_win, 1);
  EXPECT_EQ(scores.back().worth.hundredths, -1800);
  EXPECT_EQ(scores.back().moves_to_win, 1);
}

/// The first game's moves, and after a "+" how many games follow.
std::string columns_in(std::string_view text) {
  const auto read = column_analyst().read(text);
  if (!read) {
    return column_fault(text);
  }
  const std::string columns = column_analyst().write(*read, 0).front().text;
  return read->games_left_out > 0 ? columns + '+' + std::to_string(read->games_left_out) : columns;
}

TEST(Lig4Notation, AScoreOrAResultIsNoMove) {
  for (const char* text :
       {"4453 2",       "4453 -2",     "4453,2",           "4453;-2",
        "4453\t+12",    "4453 0",      "\"4453\",\"2\"",   "4453 2 1890 35",
        "4 4 5 3 -2",   "4 4 5 3 18",  "4,4,5,3;2",        "4 4 5 3\t2",
        "44 53 10",     "4453 1-0",    "4-4 5-3 0-1",      "1. 4 4 2. 5 3 1/2-1/2",
        "4,4,5,3,½-½",  "4 4 5 3 ½",   "4453 *",           "4453 (1 – 0)",
        "4453 0,5-0,5", "4453\n1-0\n", "4 4\n5 3\n1/2-1/2"}) {
    EXPECT_EQ(columns_in(text), "4453") << text;
  }
  EXPECT_EQ(columns_in("4/4/1/2"), "4412");
}

TEST(Lig4Notation, OfAListTheFirstGameIsReadAndTheRestAreCounted) {
  for (const char* text : {"4453\n4455\n", "4453 2\r\n\r\n4455 18", "4 4 5 3\n4 4 5 5", "4453\n4",
                           "1. 4453\n2. 4455", "1. 44\n2. 53\n1. 44\n2. 55", "4453 1-0 4455 0-1"}) {
    EXPECT_EQ(columns_in(text), "4453+1") << text;
  }
  EXPECT_EQ(columns_in("44\n45\n46\n"), "44+2");
  for (const char* text : {"4\n4\n5\n3\n", "4 4\n5 3", "[\n4,\n4,\n5,\n3\n]", "1. 4 4 2.\n5 3"}) {
    EXPECT_EQ(columns_in(text), "4453") << text;
  }
}

TEST(Lig4Notation, ColumnsAlsoComeAsLettersCellsLinksAndMessages) {
  for (const char* text :
       {"ddec", "D D E C", "d1 d2 e1 c1", "1. d1 d2\n2. e1 c1 1-0", "d1d2e1c1",
        "https://example.org/?pos=4453", "/analysis#game=lig4&log=4.4.5.3",
        "Hi!\nMoves: 4 4 5 3\nBye", "name,moves\nAna,4453", R"({"moves": [4, 4, 5, 3]})"}) {
    EXPECT_EQ(columns_in(text), "4453") << text;
  }
  EXPECT_EQ(columns_in("ddec\nddee"), "4453+1");
  EXPECT_EQ(columns_in("d1 d3"), "illegal_move 2 d3");
  EXPECT_EQ(columns_in("| X | O | X |\nMoves: 4"), "contradiction 0 4");
}

TEST(Lig4Notation, ACountOfMovesIsNoGame) {
  for (const char* text : {"Moves: 4\nSequence: 4453", "Sequence: 4453\nMoves: 4",
                           "moves,sequence\n4,4453", R"({"moves": 4, "log": [4, 4, 5, 3]})"}) {
    EXPECT_EQ(columns_in(text), "4453") << text;
  }
  for (const char* text : {"Red wins\nMoves: 23", "name,moves\nAna,23", R"({"moves": 23})"}) {
    EXPECT_EQ(columns_in(text), "ambiguous 0 23") << text;
  }
  EXPECT_EQ(columns_in("name,sequence\nAna,23"), "23");
}

TEST(Lig4Notation, JsonMovesOfAnUnknownShapeAreRefused) {
  EXPECT_EQ(columns_in(R"({"moves": [[1, 4], [2, 4]]})"), "ambiguous 0 [[1,4],[2,4]]");
  EXPECT_EQ(columns_in(R"({"moves": [{"s": 1, "col": 4}]})"), "not_a_move 1 {");
}

TEST(Lig4Notation, DigitsThatMayOrMayNotBeMovesAreRefused) {
  EXPECT_EQ(columns_in("4453,4455"), "ambiguous 5 4455");
  EXPECT_EQ(columns_in("4453 2 2"), "ambiguous 5 2");
  EXPECT_EQ(columns_in("4,4,5,3 2"), "ambiguous 5 2");
  EXPECT_EQ(columns_in("4 4 5 3 12"), "ambiguous 5 12");
  EXPECT_EQ(columns_in("1,4453"), "ambiguous 2 4453");
  EXPECT_EQ(columns_in("1,4\n2,4\n3,5"), "ambiguous 1 1");
}

TEST(Lig4Notation, AProblemIsReadHoweverItsMovesAreSpaced) {
  const auto solver = column_analyst().solver({.table_bytes = 1 << 20});
  for (const char* text :
       {"4 4 5 5", "4,4,5,5", "4;4;5;5", "4\t4\t5\t5", "44 55", "4-4-5-5", "4455 18",
        "1. 4 4 2. 5 5 *", "4 4 5 5 18", "4455 3", "4455 1000", "4 4 5 5 wins"}) {
    EXPECT_EQ(solver->solve(text, {}).value()->score, 18) << text;
  }
  EXPECT_FALSE(solver->solve("4 4 x 5 5", {}));
}

TEST(Lig4Notation, OneMoveAndItsTrueScoreAreReadAsInThePublicSets) {
  const auto solver = column_analyst().solver({.table_bytes = 1 << 20});
  for (const std::string column : {"1", "2", "3", "4", "5", "6", "7"}) {
    const int score = solver->solve(column, {}).value()->score;
    const auto scored = solver->solve(column + ' ' + std::to_string(score), {}).value();
    EXPECT_EQ(scored->score, score);
    EXPECT_EQ(scored->caveat.empty(), score <= 0);
  }
  EXPECT_EQ(solver->solve("4 4", {}).value()->score, solver->solve("44", {}).value()->score);
  EXPECT_EQ(solver->solve("72", {}).value()->caveat, "");
}

}  // namespace
}  // namespace tabuleiro::lig4
