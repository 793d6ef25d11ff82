#include "games/reversi/engine/kernel.hpp"

#include <gmock/gmock.h>

#include "games/reversi/engine/last_flips.hpp"
#include "games/reversi/engine/patterns.hpp"
#include "games/reversi/engine/root.hpp"
#include "games/reversi/engine/stability.hpp"
#include "games/reversi/thinker.hpp"
#include "sample_boards.hpp"
#include "support/effort.hpp"

namespace tabuleiro::reversi {
namespace {

class ReversiAvx2 : public testing::Test {
protected:
  void SetUp() override {
    if (fastest_instruction_set() != InstructionSet::avx2) {
      GTEST_SKIP() << "this processor lacks AVX2";
    }
  }
};

TEST_F(ReversiAvx2, MovesAsThePortablePathDoes) {
  const Kernel& portable = kernel_for(InstructionSet::portable);
  const Kernel& avx2 = kernel_for(InstructionSet::avx2);
  ASSERT_NE(&portable, &avx2);
  Chance chance(1);
  for (int round = 0; round < effort(10'000, 1'000); ++round) {
    const Position position = position_of(strewn_board(1 + round % 40, chance));
    ASSERT_EQ(avx2.legal(position), portable.legal(position));
    for (const int square : list_cells(position.empty())) {
      ASSERT_EQ(avx2.flips(position, square), portable.flips(position, square));
    }
  }
  EXPECT_EQ(portable.perft(position_of(Board()), 9), 3'005'288);
}

TEST_F(ReversiAvx2, SearchesTheSameNodesAsThePortablePath) {
  Chance chance(2);
  for (int empties = 6; empties <= 56; empties += effort(2, 10)) {
    const Board board = any_board(empties, chance);
    const auto think = [&](InstructionSet instructions) {
      Thinker thinker(1 << 16, Evaluation::built_in(), instructions);
      return thinker.think(board, {.nodes = effort(200'000, 30'000), .lines = 2});
    };
    EXPECT_EQ(think(InstructionSet::avx2), think(InstructionSet::portable)) << empties;
  }
}

TEST(ReversiKernel, CountsTheLastMovesFlipsWithoutMakingThem) {
  Chance chance(3);
  for (int round = 0; round < effort(20'000, 2'000); ++round) {
    const Position position = position_of(strewn_board(1, chance));
    const int square = std::countr_zero(position.empty());
    ASSERT_EQ(count_last_flips(position.own, square),
              std::popcount(flipped_by({square}, position.own, position.opposing)));
  }
}

TEST(ReversiKernel, NoMoveOfEitherSideEverTurnsAStableDisc) {
  Chance chance(4);
  int found = 0;
  for (int round = 0; round < effort(2'000, 200); ++round) {
    Position position = position_of(any_board(1 + round % 24, chance));
    const Bitboard stable = stable_discs(position.own, position.empty()) |
                            stable_discs(position.opposing, position.empty());
    found += std::popcount(stable);
    while (position.empty() != 0) {
      position = chance.below(2) == 0 ? position : position.passed();
      const int square = chance.pick(list_cells(position.empty()));
      const Bitboard flipped = flipped_by({square}, position.own, position.opposing);
      ASSERT_EQ(flipped & stable, 0);
      position = position.after(square, flipped);
    }
  }
  EXPECT_GT(found, 1'000);
}

Bitboard reflected(Bitboard discs, int symmetry) {
  Bitboard image = 0;
  for (const int square : list_cells(discs)) {
    image |= only({reflect(square, symmetry)});
  }
  return image;
}

TEST(ReversiEvaluation, IsTheSameFromEverySideOfTheBoard) {
  Table table(0);
  Meter meter([](std::uint64_t) { return true; });
  const auto searcher =
      kernel_for(fastest_instruction_set()).make_searcher({table, Evaluation::built_in(), meter});
  Chance chance(5);
  for (int empties = 2; empties <= 60; empties += effort(1, 6)) {
    const auto [own, opposing] = position_of(any_board(empties, chance));
    std::vector<int> scores;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      const Position image{reflected(own, symmetry), reflected(opposing, symmetry)};
      scores.push_back(searcher->estimate(image, 0, -beyond_eighths, beyond_eighths));
    }
    EXPECT_THAT(scores, testing::Each(scores.front())) << empties;
  }
}

TEST(ReversiEvaluation, ForeseesTheExactMarginFarBetterThanCountingDiscs) {
  Thinker thinker(1 << 18);
  Chance chance(6);
  int error = 0;
  int error_of_counting = 0;
  for (int round = 0; round < effort(100, 20); ++round) {
    const Board board = played_board(12, chance);
    const int guess = thinker.think(board, {.depth = 1}).moves.front().hundredths;
    const int exact = thinker.think(board, {}).moves.front().hundredths;
    error += std::abs(guess - exact);
    error_of_counting += std::abs(100 * board.final_margin() - exact);
  }
  EXPECT_LT(error, error_of_counting / 3);
}

TEST(ReversiTable, KeepsTheBoundsOfTheDeepestSearch) {
  Table table(1 << 10);
  const Table::Key key = table.key_of(position_of(Board()));
  EXPECT_EQ(Table::find(key).draft, 0);
  table.store(key, {.lower = 8, .move = 19, .draft = 5}, 100);
  table.store(key, {.upper = 24, .draft = 5}, 100);
  table.store(key, {.lower = 80, .move = 26, .draft = 3}, 10);
  const Table::Entry known = Table::find(key);
  EXPECT_THAT((std::array<int, 4>{known.lower, known.upper, known.move, known.draft}),
              testing::ElementsAre(8, 24, 19, 5));
  EXPECT_EQ(Table::find(table.key_of(position_of(Board()).passed())).draft, 0);
}

}  // namespace
}  // namespace tabuleiro::reversi
