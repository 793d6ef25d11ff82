#include "frontends/velha/player/strategy.hpp"

#include <map>

#include <gtest/gtest.h>

#include "game/chance.hpp"
#include "test_player/test_player.hpp"

namespace tabuleiro::velha_player {
namespace {

using CellOdds = std::map<int, double>;

/// The exact chance of each cell, found by replaying the strategy under every sequence of draws.
CellOdds odds_of(const Strategy& strategy, CellSet own, CellSet theirs) {
  struct Drawn {
    int value = 0;
    int bound = 0;
  };
  CellOdds odds;
  std::vector<Drawn> draws;
  do {
    std::size_t next = 0;
    double chance = 1;
    const Cell cell = strategy.choose(own, theirs, [&](int bound) {
      if (next == draws.size()) {
        draws.push_back({0, bound});
      }
      chance /= bound;
      return draws[next++].value;
    });
    odds[cell.index] += chance;
    while (!draws.empty() && ++draws.back().value == draws.back().bound) {
      draws.pop_back();
    }
  } while (!draws.empty());
  return odds;
}

struct Shares {
  double wins = 0;
  double draws = 0;
  double losses = 0;

  void add(const Shares& part, double weight) {
    wins += part.wins * weight;
    draws += part.draws * weight;
    losses += part.losses * weight;
  }
};

std::optional<Shares> result_of(const velha::Board& board, Seat robot) {
  if (board.is_won()) {
    return board.mover() == robot ? Shares{.losses = 100} : Shares{.wins = 100};
  }
  return board.is_over() ? std::optional(Shares{.draws = 100}) : std::nullopt;
}

/// Percentages over every game against every opponent, each of whose moves is equally likely.
Shares exact_shares_from(const velha::Board& board, const Strategy& strategy, Seat robot) {
  if (const auto result = result_of(board, robot)) {
    return *result;
  }
  CellOdds odds;
  if (board.mover() == robot) {
    odds = odds_of(strategy, board.marks[robot], board.marks[opponent_of(robot)]);
  } else {
    for (const int cell : list_cells(board.empty_cells())) {
      odds[cell] = 1.0 / std::popcount(board.empty_cells());
    }
  }
  Shares shares;
  for (const auto& [cell, chance] : odds) {
    EXPECT_NE(board.empty_cells() & only_cell(cell), 0U);
    shares.add(exact_shares_from(board.after({cell}), strategy, robot), chance);
  }
  return shares;
}

Shares exact_shares(const Strategy& strategy) {
  Shares shares;
  shares.add(exact_shares_from({}, strategy, 0), 0.5);
  shares.add(exact_shares_from({}, strategy, 1), 0.5);
  return shares;
}

Shares sampled_shares(const Strategy& strategy, int games) {
  Chance chance(2012);
  Shares shares;
  for (int game = 0; game < games; ++game) {
    const Seat robot = game % 2;
    velha::Board board;
    while (!board.is_over()) {
      board = board.after(board.mover() == robot
                              ? strategy.choose(board.marks[robot], board.marks[opponent_of(robot)],
                                                [&](int bound) { return chance.below(bound); })
                              : Cell{chance.pick(list_cells(board.empty_cells()))});
    }
    shares.add(*result_of(board, robot), 1.0 / games);
  }
  return shares;
}

void expect_shares(const Shares& found, const Shares& expected, double tolerance) {
  EXPECT_NEAR(found.wins, expected.wins, tolerance);
  EXPECT_NEAR(found.draws, expected.draws, tolerance);
  EXPECT_NEAR(found.losses, expected.losses, tolerance);
}

CellOdds odds_on(std::string_view board, int level) {
  const Situation situation = situation_of(board);
  return odds_of({.level = level}, situation.cells_of(Mark::X), situation.cells_of(Mark::O));
}

constexpr double rounding = 0.005;

const std::map<int, Shares> table_of_2012{
    {0, {85.07, 2.59, 12.34}}, {5, {88.49, 5.49, 6.02}}, {10, {91.93, 7.86, 0.21}}};

TEST(Strategy, LevelTenLosesNoGameWhateverItDrawsAndWhoeverItMeets) {
  EXPECT_EQ(exact_shares({.level = 10}).losses, 0);
}

TEST(Strategy, LevelTenNeedsEachOfTheFourAddedPairs) {
  for (int left_out = 10; left_out < 14; ++left_out) {
    std::vector<ForkDefence> forks(fork_defences().begin(), fork_defences().end());
    forks.erase(forks.begin() + left_out);
    EXPECT_GT(exact_shares_from({}, {.level = 10, .forks = forks}, 1).losses, 0) << left_out;
  }
}

TEST(Strategy, WithoutTheAddedPairsItGivesThe2012TableExactly) {
  for (const auto& [level, shares] : table_of_2012) {
    SCOPED_TRACE(level);
    expect_shares(exact_shares({level, fork_defences().first(10)}), shares, rounding);
  }
}

TEST(Strategy, ItGivesTheDocumentedTableExactly) {
  expect_shares(exact_shares({.level = 0}), table_of_2012.at(0), rounding);
  expect_shares(exact_shares({.level = 5}), {88.38, 5.63, 5.99}, rounding);
  expect_shares(exact_shares({.level = 10}), {91.72, 8.28, 0}, rounding);
}

TEST(Strategy, SampledGamesAtLevelsZeroAndFiveMatchThe2012Table) {
  // Three standard errors of the widest share, 85% of 20,000 games.
  for (const int level : {0, 5}) {
    SCOPED_TRACE(level);
    expect_shares(sampled_shares({.level = level}, 20'000), table_of_2012.at(level), 0.76);
  }
}

TEST(Strategy, EvenLevelZeroTakesTheLowestWinBeforeAnyBlock) {
  EXPECT_EQ(odds_on("XX. XOO .O.", 0), (CellOdds{{2, 1.0}}));
}

TEST(Strategy, TheLevelIsTheChanceOfBlocking) {
  for (int level = 0; level <= top_level; ++level) {
    EXPECT_NEAR(odds_on("O.O .X. ...", level)[1], level / 10.0, 1e-9);
  }
}

TEST(Strategy, ItOpensInTheCentreHalfTheTimeAndAnswersTheCentreAcrossTheDiagonal) {
  EXPECT_NEAR(odds_on("... ... ...", 10)[4], 0.5, 1e-9);
  EXPECT_NEAR(odds_on("... ... ...", 10)[6], 0.125, 1e-9);
  EXPECT_EQ(odds_on("..X .O. ...", 0), (CellOdds{{6, 1.0}}));
}

}  // namespace
}  // namespace tabuleiro::velha_player
