#include "games/lig4/solver/solver.hpp"

#include <map>
#include <thread>

#include <gtest/gtest.h>

#include "games/lig4/book.hpp"
#include "games/lig4/solver/prover.hpp"
#include "reference.hpp"
#include "support/effort.hpp"

namespace tabuleiro::lig4 {
namespace {

constexpr std::size_t small_table = std::size_t{4} << 20;

Solution<Column> solution_of(const Board& board, int threads = 1) {
  return Solver({.threads = Threads::of<std::jthread>(threads),
                 .use_book = false,
                 .table_bytes = small_table})
      .solve({board}, {})
      .value();
}

TEST(Lig4Solver, AgreesWithPlainAlphaBetaWhateverTheTableHolds) {
  for (const std::size_t table_bytes : {std::size_t{0}, small_table}) {
    Solver solver({.table_bytes = table_bytes});
    Chance chance(table_bytes);
    for (int trial = 0; trial < effort(600, 60); ++trial) {
      const Board board = random_quiet_board(41 - trial % effort(16, 12), chance);
      const Solution<Column> solution = solver.solve({board}, {}).value();
      ASSERT_EQ(solution.score, reference_score(board)) << trial;
      ASSERT_EQ(reference_score(board, solution.best.value()), solution.score) << trial;
    }
  }
}

TEST(Lig4Solver, ScoresCountTheWinnersDiscs) {
  EXPECT_EQ(solution_of(board_after("121212")).score, 18);
  EXPECT_EQ(solution_of(board_after("121212")).best, Column{0});
  EXPECT_EQ(solution_of(board_after("4455")).score, 18);
  EXPECT_EQ(solution_of(board_after("44556")).score, -18);
}

TEST(Lig4Solver, FollowingUpNeverClaimsTooMuch) {
  Chance chance(1);
  std::array<int, 2> claims{};
  for (int trial = 0; trial < effort(3000, 300); ++trial) {
    const Board board = random_quiet_board(effort(26, 30) + trial % 6, chance);
    if (const int ceiling = follow_up_ceiling(Node::of(board)); ceiling != no_ceiling) {
      ASSERT_LE(reference_score(board), ceiling) << trial;
      ++claims[board.mover()];
    }
  }
  EXPECT_GT(std::min(claims[0], claims[1]), 10);
}

TEST(Lig4Solver, BoardsThatShareAKeyShareAScore) {
  Chance chance(2);
  int shared = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Board start = random_quiet_board(28, chance);
    std::map<std::uint64_t, Board> by_key;
    for (int playout = 0; playout < 200; ++playout) {
      Board board = start;
      while (board.disc_count() < start.disc_count() + 4 && !board.is_over()) {
        const Column column{chance.below(column_count)};
        board = board.has_room(column) ? board.after(column) : board;
      }
      if (board.is_over()) {
        continue;
      }
      const std::uint64_t key = key_of(board.discs(board.mover()), board.filled());
      if (const Board twin = by_key.try_emplace(key, board).first->second; twin != board) {
        ASSERT_EQ(reference_score(board), reference_score(twin)) << trial;
        ++shared;
      }
    }
  }
  EXPECT_GT(shared, 10);
}

TEST(Lig4Solver, BothInstructionSetsSearchAlike) {
  const auto search_with = [](Instructions instructions) {
    BoundTable table(small_table);
    Prover prover(table, {.instructions = instructions});
    Chance chance(3);
    std::vector<Bracket> brackets;
    for (int trial = 0; trial < 20; ++trial) {
      const Board board = random_quiet_board(effort(14, 20), chance);
      prover.find_score(board, brackets.emplace_back(Bracket::of(board)));
    }
    return std::pair(brackets, prover.nodes());
  };
  EXPECT_EQ(search_with(Instructions::portable), search_with(best_instructions()));
}

TEST(Lig4Solver, ThreadsFindTheSameScoreAndASoundMove) {
  Chance chance(4);
  int shared_out = 0;
  for (int trial = 0; trial < effort(20, 5); ++trial) {
    const Board board = random_quiet_board(effort(11, 13), chance);
    const Solution<Column> together = solution_of(board, 2 + trial % 3);
    EXPECT_EQ(together.score, solution_of(board).score) << trial;
    EXPECT_EQ(together.score, -solution_of(board.after(together.best.value())).score) << trial;
    shared_out += together.nodes > 20'000 ? 1 : 0;
  }
  EXPECT_GT(shared_out, 0);
}

TEST(Lig4Solver, ReportsProgressAndStopsWhenAsked) {
  for (const int threads : {1, 2}) {
    std::stop_source source;
    std::vector<SolverProgress> reports;
    const auto report = [&](const SolverProgress& progress) {
      reports.push_back(progress);
      source.request_stop();
    };
    Solver solver({.threads = Threads::of<std::jthread>(threads), .use_book = false});
    EXPECT_FALSE(solver.solve({}, {source.get_token(), report}));
    ASSERT_EQ(reports.size(), 1);
    EXPECT_GT(reports[0].nodes, 1'000'000);
    EXPECT_LE(reports[0].at_least, 1);
    EXPECT_GE(reports[0].at_most, 1);
  }
}

TEST(Lig4Solver, AnAbandonedSearchLeavesNothingFalseInTheTable) {
  Chance chance(5);
  for (int trial = 0; trial < effort(20, 3); ++trial) {
    const Board board = random_quiet_board(14, chance);
    BoundTable table(small_table);
    Prover prover(table, {.keep_going = [](std::uint64_t nodes) { return nodes % 2048 != 0; }});
    Bracket bracket = Bracket::of(board);
    while (!bracket.is_exact()) {
      prover.settle(board, std::clamp(1, bracket.at_least + 1, bracket.at_most), bracket);
    }
    EXPECT_EQ(bracket.at_least, solution_of(board).score) << trial;
  }
}

TEST(Lig4Table, ABoundAnswersOnlyTheTargetsThatItSettles) {
  BoundTable table(1024);
  table.store(/*key=*/7, /*target=*/1, /*bound=*/3, /*nodes=*/1);
  table.store(/*key=*/8, /*target=*/0, /*bound=*/-2, /*nodes=*/1);
  EXPECT_EQ(table.find(7, 3), 3);
  EXPECT_EQ(table.find(7, 4), std::nullopt);
  EXPECT_EQ(table.find(8, -1), -2);
  EXPECT_EQ(table.find(8, -2), std::nullopt);
  EXPECT_EQ(table.find(9, 0), std::nullopt);
}

TEST(Lig4Table, CheapEntriesMakeWayBeforeCostlyOnes) {
  BoundTable one_bucket(0);
  one_bucket.store(1, 0, 0, 1'000'000);
  for (std::uint64_t key = 2; key <= 20; ++key) {
    one_bucket.store(key, 0, 0, 10);
  }
  EXPECT_EQ(one_bucket.find(1, 0), 0);
  EXPECT_EQ(one_bucket.find(20, 0), 0);
}

TEST(Lig4Table, WhatWasClearedNeverComesBack) {
  BoundTable table(1024);
  table.store(1, 0, 0, 1);
  for (int clearing = 0; clearing < 40; ++clearing) {
    table.clear();
    EXPECT_EQ(table.find(1, 0), std::nullopt) << clearing;
  }
}

}  // namespace
}  // namespace tabuleiro::lig4
