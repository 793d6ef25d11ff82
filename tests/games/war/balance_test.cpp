// A sample of what war_balance_check verifies in full; see docs/contributors/war-balance.md.

#include <algorithm>

#include <gtest/gtest.h>

#include "war_lab/arena.hpp"

namespace tabuleiro::war {
namespace {

TEST(WarBalance, AnUnlikeArmyIsAtLeastHalfDifferent) {
  const Muster orcs{{0, 0, 8, 0}};
  EXPECT_TRUE(is_unlike({{4, 0, 4, 0}}, orcs));
  EXPECT_FALSE(is_unlike({{3, 0, 5, 0}}, orcs));
  EXPECT_FALSE(is_unlike({{0, 0, 2, 0}}, orcs));
}

#ifdef NDEBUG
// These need more battles than the sanitizers' build has time for.

constexpr int battles_a_heat = 1000;

int counter_score_against(FigureSet set, const Muster& army) {
  return counter_at_equal_gold(figures_of(set), army, battles_a_heat, 0).score;
}

TEST(WarBalance, OtherPiecesAnswerEightOrcsOnlyWithBalancedFigures) {
  const Muster orcs{{0, 0, 8, 0}};
  const auto unlike_score = [&](FigureSet set) {
    return Arena(figures_of(set), 32, battles_a_heat, 1).best_counter(orcs, is_unlike).score;
  };
  EXPECT_LT(unlike_score(FigureSet::classic), 500);
  EXPECT_GE(unlike_score(FigureSet::balanced), counter_score);
}

TEST(WarBalance, TheClassicFiguresLeaveAnArmyWithoutACounter) {
  EXPECT_LT(counter_score_against(FigureSet::classic, {{3, 2, 0, 0}}), counter_score);
}

TEST(WarBalance, EveryArmyThatTwelveGoldBuysHasACounter) {
  for (const Muster& army : all_musters()) {
    if (price_of(army, figures_of(FigureSet::balanced)) <= 12) {
      EXPECT_GE(counter_score_against(FigureSet::balanced, army), counter_score) << describe(army);
    }
  }
}

TEST(WarBalance, EveryPieceIsInSomeBestArmy) {
  Muster used;
  for (const int gold : {10, 12, 14, 16, 18, 20}) {
    Arena arena(figures_of(FigureSet::balanced), gold, battles_a_heat, 1);
    const Muster best = arena.ranking().front().army;
    for (const Kind kind : classic_kinds) {
      used[kind] += best[kind];
    }
  }
  for (const Kind kind : classic_kinds) {
    EXPECT_GT(used[kind], 0) << describe(used);
  }
}
#endif

}  // namespace
}  // namespace tabuleiro::war
