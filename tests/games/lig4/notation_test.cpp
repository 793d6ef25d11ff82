#include <gmock/gmock.h>

#include "core/analyst.hpp"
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
  EXPECT_EQ(column_fault("4453 -2"), "not_a_move 5 -2");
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

}  // namespace
}  // namespace tabuleiro::lig4
