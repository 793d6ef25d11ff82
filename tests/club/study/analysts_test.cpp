#include "club/study/analysts.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "games/lig4/game.hpp"
#include "games/reversi/game.hpp"
#include "games/velha/game.hpp"

namespace tabuleiro::club::study {
namespace {

/// The game that `text` was taken for, then any flaw, the move's number and the game that fits.
std::string recognised(std::string_view expected, std::string_view text) {
  const Catalogue games({&velha::game(), &lig4::game(), &reversi::game()});
  const auto [subject, reading, fits] = recognise(games, *find_subject(games, expected), text);
  if (reading) {
    return std::string(subject.id);
  }
  return fmt::format("{} {} {} {}", subject.id, name_of(reading.error().flaw), reading.error().move,
                     fits.empty() ? "-" : fits);
}

TEST(Recognition, ATextThatSeveralGamesCanReadIsOfTheExpectedOne) {
  EXPECT_EQ(recognised("velha", "1234"), "velha");
  EXPECT_EQ(recognised("lig4", "1234"), "lig4");
}

TEST(Recognition, AnotherGamesNotationChangesTheGame) {
  EXPECT_EQ(recognised("lig4", "1 f5 2 d6"), "reversi");
  EXPECT_EQ(recognised("velha", "(;GM[Othello]B[f5];)"), "reversi");
  EXPECT_EQ(recognised("reversi", "1234"), "lig4");
  EXPECT_EQ(recognised("reversi", "4081"), "velha");
}

TEST(Recognition, ASlipIsReportedEvenIfAnotherGameWouldTakeIt) {
  EXPECT_EQ(recognised("lig4", "1238"), "lig4 not_a_move 4 velha");
  EXPECT_EQ(recognised("velha", "4453"), "velha illegal_move 2 lig4");
}

TEST(Recognition, AFaultIsThatOfTheGameThatReadFurthest) {
  EXPECT_EQ(recognised("lig4", "f5d6a1"), "reversi illegal_move 3 -");
  EXPECT_EQ(recognised("lig4", "a2"), "reversi illegal_move 1 -");
  EXPECT_EQ(recognised("lig4", "(;GM[Go];)"), "reversi other_rules 0 -");
  EXPECT_EQ(recognised("reversi", "44539"), "lig4 not_a_move 5 -");
  EXPECT_EQ(recognised("reversi", "hello"), "reversi not_a_move 1 -");
}

TEST(Recognition, AGgfRecordTellsOfAResignationOrATimeOut) {
  const auto end_of = [](const std::string& result) {
    return reversi::game().analyst()->read("(;GM[Othello]RE[" + result + "]B[f5];)")->early_end;
  };
  EXPECT_EQ(end_of("-64.000:r"), (EarlyEnd{"resignation", {1}}));
  EXPECT_EQ(end_of("+2.00:t"), (EarlyEnd{"timeout", {0}}));
  EXPECT_EQ(end_of("?"), std::nullopt);
}

}  // namespace
}  // namespace tabuleiro::club::study
