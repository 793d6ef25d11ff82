// One rule of docs/players/rules/war-legends.md a test. Pieces are numbered as they are written.

#include <algorithm>

#include <gtest/gtest.h>

#include "games/war/formation.hpp"
#include "games/war/simulator.hpp"
#include "support/effort.hpp"

namespace tabuleiro::war {
namespace {

const Figures& card_of(Kind kind) {
  return figures_of(FigureSet::legends)[kind];
}

/// What one whole hit removes.
int blow(Kind attacker, Kind target) {
  return life_removed(card_of(attacker).damage, card_of(target));
}

Timeline tracks_of(std::string_view battle) {
  const FigureTable& figures = figures_of(FigureSet::legends);
  Timeline timeline;
  fight(figures, parse_battle(battle, figures).value(), &timeline);
  return timeline;
}

int first_loss(const Track& track, Kind kind) {
  return card_of(kind).full_life() - track.hits.at(0).life_left;
}

TEST(WarAbility, AShieldBlocksHalfOfAnArrowOrASpellAndNothingOfABlow) {
  const Track shot_at = tracks_of("K24 / A84")[0];
  EXPECT_EQ(first_loss(shot_at, Kind::knight), blow(Kind::archer, Kind::knight) / 2);
  EXPECT_EQ(shot_at.feats.at(0).start, shot_at.hits[0].tick);
  EXPECT_EQ(first_loss(tracks_of("K24 / W84")[0], Kind::knight),
            blow(Kind::wizard, Kind::knight) / 2);
  const Track struck = tracks_of("K24 / O74")[0];
  EXPECT_EQ(first_loss(struck, Kind::knight), blow(Kind::orc, Kind::knight));
  EXPECT_TRUE(struck.feats.empty());
}

TEST(WarAbility, EveryThirdAttackOfAnArcherAlsoShootsTheNextEnemyInRange) {
  const Track archer = tracks_of("A24 / M74 M75")[0];
  std::vector<int> targets(archer.shots.size());
  std::ranges::transform(archer.shots, targets.begin(), &Track::Shot::target);
  targets.resize(8);
  EXPECT_EQ(targets, (std::vector{1, 1, 1, 2, 1, 1, 1, 2}));
  EXPECT_EQ(archer.feats.at(0).start, 3 * card_of(Kind::archer).attack_ticks());
  EXPECT_TRUE(tracks_of("A24 / M74")[0].feats.empty());
}

TEST(WarAbility, AnOrcRagesOnceAtTheHitThatTakesItBelowHalfItsLife) {
  const Track orc = tracks_of("O24 / K*74")[0];
  const auto below_half = std::ranges::find_if(orc.hits, [](const Track::Hit& hit) {
    return 2 * hit.life_left < card_of(Kind::orc).full_life();
  });
  ASSERT_NE(below_half, orc.hits.end());
  ASSERT_EQ(orc.feats.size(), 1U);
  EXPECT_EQ(orc.feats[0].start, below_half->tick);
  ASSERT_EQ(orc.attacks.size(), 2U);
  EXPECT_EQ(orc.attacks[0].pace, 25);
  EXPECT_EQ(orc.attacks[1].pace, 12);
}

TEST(WarAbility, ASpellAlsoHitsTheTargetsNeighboursForHalf) {
  const Timeline tracks = tracks_of("W*24 / W74 W85 W76");
  const Track::Feat burst = tracks[0].feats.at(0);
  const int whole = life_removed(card_of(Kind::wizard).starred().damage, card_of(Kind::wizard));
  EXPECT_EQ(burst.cell, (Cell{7, 4}));
  EXPECT_EQ(burst.targets, std::vector{2});
  EXPECT_EQ(first_loss(tracks[1], Kind::wizard), whole);
  EXPECT_EQ(first_loss(tracks[2], Kind::wizard), whole / 2);
  EXPECT_TRUE(tracks[3].hits.empty());
}

TEST(WarAbility, AHarpyFliesToTheFreeCellOfTheBackColumnNearestItsRow) {
  EXPECT_EQ(tracks_of("H04 / G74")[0].feats, (std::vector<Track::Feat>{{0, 30, {}, Cell{9, 4}}}));
  const Timeline tracks = tracks_of("H04 / G74 A94");
  EXPECT_EQ(tracks[0].feats.at(0).cell, (Cell{9, 3}));
  EXPECT_EQ(tracks[0].attacks.at(0).start, 30);
  EXPECT_EQ(tracks[0].attacks.at(0).target, 2);
}

TEST(WarAbility, AHealerMendsAWoundedFriendAtMostTwelveTimesAndNeverHerself) {
  const Timeline tracks = tracks_of("G*24 M04 / G*74");
  const Track& healer = tracks[1];
  ASSERT_EQ(std::ssize(healer.feats), most_mends);
  EXPECT_EQ(healer.feats[0].targets, std::vector{0});
  EXPECT_GE(healer.feats[0].start, tracks[0].hits.at(0).tick);
  EXPECT_GT(healer.healed, 0);
  EXPECT_LE(healer.healed, most_mends * card_of(Kind::healer).power * 1000);
  EXPECT_EQ(tracks[0].hits.back().life_left,
            card_of(Kind::golem).starred().full_life() - tracks[0].taken + healer.healed);
  EXPECT_TRUE(tracks_of("M24 / A74")[0].feats.empty());
}

TEST(WarAbility, AGolemsBlowCutsAnAttackShortAndHoldsTheEnemyForASecond) {
  const Timeline tracks = tracks_of("G24 / O74");
  const Track::Feat stun = tracks[0].feats.at(0);
  EXPECT_EQ(stun.targets, std::vector{1});
  EXPECT_EQ(stun.end - stun.start, ticks_per_second);
  EXPECT_EQ(tracks[1].attacks.at(0).end, stun.start);
  EXPECT_EQ(tracks[1].attacks.at(1).start, stun.end);
}

TEST(WarAbility, AThrustAlsoHitsTheEnemyBehindTheTargetButNotOneBesideIt) {
  const Timeline in_file = tracks_of("S*24 / W74 W84");
  EXPECT_EQ(in_file[0].feats.at(0).targets, std::vector{2});
  EXPECT_EQ(in_file[2].hits.at(0), in_file[1].hits.at(0));
  EXPECT_TRUE(tracks_of("S*24 / W74 W75")[0].feats.empty());
}

TEST(WarAbility, AStarMultipliesLifeAndDamage) {
  const Timeline tracks = tracks_of("S*24 / S74");
  const Figures& card = card_of(Kind::spearman);
  EXPECT_EQ(first_loss(tracks[1], Kind::spearman), card.damage * 18 / 10 * 1000);
  EXPECT_EQ(tracks[0].hits.at(0).life_left, (card.life * 18 / 10 - card.damage) * 1000);
}

TEST(WarTotals, OneSideTookWhatTheOtherDealtAndASurvivorsLifeAddsUp) {
  const FigureTable& figures = figures_of(FigureSet::legends);
  Chance chance(4);
  for (int battle = 0; battle < effort(1000, 30); ++battle) {
    Armies armies;
    for (const Seat side : sides) {
      armies[side] = scatter(random_pieces(hand_size, figures, chance), side, chance);
    }
    Timeline timeline;
    const BattleResult result = fight(figures, armies, &timeline);
    BySide<int> dealt{};
    BySide<int> taken{};
    BySide<int> life{};
    for (int piece = 0; piece < std::ssize(timeline); ++piece) {
      const Seat side = piece / hand_size;
      const Placement& placed = armies[side][piece % hand_size];
      dealt[side] += timeline[piece].dealt;
      taken[opponent_of(side)] += timeline[piece].taken;
      life[side] += figures[placed.kind].with_star(placed.star).full_life() -
                    timeline[piece].taken + timeline[piece].healed;
    }
    ASSERT_EQ(dealt, taken) << battle;
    for (const Seat side : sides) {
      // The last blow on each of the fallen may be more than it had left.
      const bool none_fell = result.bounty[opponent_of(side)] == 0;
      ASSERT_TRUE(none_fell ? life[side] == result.life[side] : life[side] <= result.life[side])
          << battle;
    }
  }
}

}  // namespace
}  // namespace tabuleiro::war
