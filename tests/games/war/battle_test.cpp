#include "games/war/battle.hpp"

#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>

#include "games/war/field.hpp"
#include "games/war/formation.hpp"
#include "games/war/simulator.hpp"
#include "support/effort.hpp"
#include "war_lab/legends_counters.hpp"
#include "war_lab/plain_battle.hpp"

namespace tabuleiro::war {
namespace {

const FigureTable& classic() {
  return figures_of(FigureSet::classic);
}

const FigureTable& legends() {
  return figures_of(FigureSet::legends);
}

struct Fought {
  explicit Fought(std::string_view text)
      : armies(parse_battle(text).value()), result(fight(classic(), armies, &timeline)) {}

  Cell cell_at(int piece, int tick) const {
    const int blues = static_cast<int>(armies[blue].size());
    const Placement& start = piece < blues ? armies[blue][piece] : armies[red][piece - blues];
    Cell cell = start.cell;
    for (const Track::Step& step : timeline[piece].steps) {
      if (step.start + classic()[start.kind].step_ticks() <= tick) {
        cell = step.to;
      }
    }
    return cell;
  }

  Armies armies;
  Timeline timeline;
  BattleResult result;
};

/// Of any size, and scattered or lined up, which crowds the pieces into dead ends.
Armies random_battle(const FigureTable& figures, Chance& chance) {
  Armies armies;
  for (const Seat side : sides) {
    const int count = chance.below(2) == 0 ? hand_size : chance.below(hand_size + 1);
    const Army muster = random_pieces(count, figures, chance);
    armies[side] = chance.below(2) == 0 ? scatter(muster, side, chance)
                                        : line_up(muster, side, figures, chance);
  }
  return armies;
}

/// `timeline` as it reads once its first `blues` pieces are Red's and the rest are Blue's.
Timeline mirrored(Timeline timeline, int blues) {
  const int count = static_cast<int>(timeline.size());
  const auto renumber = [&](int& piece) { piece = (piece + count - blues) % count; };
  std::rotate(timeline.begin(), timeline.begin() + blues, timeline.end());
  for (Track& track : timeline) {
    for (Track::Step& step : track.steps) {
      step.to = mirror(step.to);
    }
    for (Track::Attacks& run : track.attacks) {
      renumber(run.target);
    }
    for (Track::Shot& shot : track.shots) {
      renumber(shot.target);
    }
    for (Track::Feat& feat : track.feats) {
      std::ranges::for_each(feat.targets, renumber);
      feat.cell = feat.cell ? std::optional(mirror(*feat.cell)) : std::nullopt;
    }
  }
  return timeline;
}

TEST(WarExample, N1Hits) {
  const ByKind<ByKind<std::pair<int, int>>> removed_and_hits{{{
      {{{{9600, 27}, {11400, 14}, {11100, 19}, {11400, 15}}}},
      {{{{8000, 32}, {9500, 16}, {9250, 22}, {9500, 18}}}},
      {{{{12000, 21}, {14250, 11}, {13875, 15}, {14250, 12}}}},
      {{{{40000, 7}, {47500, 4}, {46250, 5}, {47500, 4}}}},
  }}};
  for (const Kind attacker : classic_kinds) {
    for (const Kind target : classic_kinds) {
      const int removed = life_removed(classic()[attacker].damage, classic()[target]);
      const int hits = (classic()[target].full_life() + removed - 1) / removed;
      EXPECT_EQ(std::pair(removed, hits), removed_and_hits[attacker][target]);
    }
  }
}

TEST(WarExample, N2RangeAndFlight) {
  const Field archer(classic(), parse_battle("A00 /").value());
  EXPECT_TRUE(archer.is_in_range(0, {6, 0}));
  EXPECT_TRUE(archer.is_in_range(0, {5, 3}));
  EXPECT_FALSE(archer.is_in_range(0, {6, 1}));
  EXPECT_EQ(flight_ticks(classic()[Kind::archer], 36), 72);
  EXPECT_EQ(flight_ticks(classic()[Kind::archer], 34), 70);

  const Field wizard(classic(), parse_battle("W00 /").value());
  EXPECT_TRUE(wizard.is_in_range(0, {7, 3}));
  EXPECT_FALSE(wizard.is_in_range(0, {7, 4}));
  EXPECT_EQ(flight_ticks(classic()[Kind::wizard], 58), 153);
}

// Examples 3 and 12, and the gold of the others, are in rules_test.cpp.

TEST(WarExample, N4MirrorDraw) {
  const Fought battle("K24 / K74");
  EXPECT_EQ(battle.cell_at(0, 60), (Cell{4, 4}));
  EXPECT_EQ(battle.cell_at(1, 60), (Cell{5, 4}));
  for (const Track& knight : battle.timeline) {
    EXPECT_EQ(knight.hits.front().tick, 96);
    EXPECT_EQ(knight.fall, 1032);
  }
  EXPECT_EQ(notate_result(battle.result), "draw 1032 0 0");
}

TEST(WarExample, N5Holding) {
  const Fought battle("K24 / K75");
  EXPECT_EQ(battle.cell_at(0, 60), (Cell{4, 4}));
  EXPECT_EQ(battle.cell_at(1, 60), (Cell{5, 5}));
  EXPECT_EQ(battle.timeline[0].steps.back(), (Track::Step{60, {4, 5}}));
  EXPECT_EQ(battle.cell_at(1, 1062), (Cell{5, 5}));
  EXPECT_EQ(notate_result(battle.result), "draw 1062 0 0");
}

TEST(WarExample, N6Melee) {
  const Fought battle("O24 / K74");
  EXPECT_EQ(battle.cell_at(0, 30), (Cell{5, 4}));
  EXPECT_EQ(battle.cell_at(1, 30), (Cell{6, 4}));
  EXPECT_EQ(battle.timeline[0].hits.size(), 8U);
  EXPECT_EQ(notate_result(battle.result), "blue 345 111200 0");
}

TEST(WarExample, N7TheMirrorOfMelee) {
  const Fought battle("K24 / O74");
  EXPECT_EQ(battle.cell_at(0, 345), (Cell{3, 4}));
  EXPECT_EQ(notate_result(battle.result), "red 345 0 111200");
}

TEST(WarExample, N8Arrows) {
  const Fought battle("A04 / K74");
  EXPECT_TRUE(battle.timeline[0].steps.empty());
  EXPECT_EQ(battle.timeline[0].attacks.front().start, 30);
  EXPECT_EQ(battle.timeline[0].shots.front(), (Track::Shot{45, 117, 1}));
  EXPECT_EQ(battle.cell_at(1, 522), (Cell{1, 4}));
  EXPECT_EQ(notate_result(battle.result), "blue 522 47400 0");
}

TEST(WarExample, N9SpellsInTheAir) {
  const Fought battle("W14 / W84");
  for (int spell = 0; spell < 4; ++spell) {
    const int launch = 60 * (spell + 1);
    EXPECT_EQ(battle.timeline[0].shots.at(spell), (Track::Shot{launch, launch + 140, 1}));
  }
  EXPECT_EQ(notate_result(battle.result), "draw 380 0 0");
}

TEST(WarExample, N10TwoAgainstOne) {
  const Fought battle("K24 A04 / O74");
  EXPECT_EQ(battle.cell_at(2, 282), (Cell{4, 4}));
  EXPECT_EQ(battle.timeline[0].hits.back().life_left, 58000);
  EXPECT_TRUE(battle.timeline[1].hits.empty());
  EXPECT_EQ(notate_result(battle.result), "blue 282 208000 0");
}

TEST(WarExample, N11ABlockedPath) {
  const Fought battle("K24 A14 / W94");
  EXPECT_EQ(battle.timeline[0].steps.front(), (Track::Step{0, {3, 4}}));
  EXPECT_EQ(battle.timeline[1].steps.front(), (Track::Step{0, {1, 5}}));
  EXPECT_EQ(battle.timeline[0].hits.back().life_left, 50000);
  EXPECT_EQ(battle.cell_at(0, 332), (Cell{8, 4}));
  EXPECT_EQ(battle.cell_at(1, 332), (Cell{4, 5}));
  EXPECT_EQ(notate_result(battle.result), "blue 332 200000 0");
}

TEST(WarBattle, ASideWithoutPiecesLosesAtOnce) {
  EXPECT_EQ(notate_result(Fought("/ O74").result), "red 0 0 200000");
  EXPECT_EQ(notate_result(Fought("/").result), "draw 0 0 0");
}

TEST(WarBattle, TotalLifeDecidesAtTheTimeLimit) {
  FigureTable feeble = classic();
  feeble[Kind::knight].damage = 1;
  // 98 hits of 800 each way, from tick 96 to tick 3588.
  const BattleResult even = fight(feeble, parse_battle("K24 / K74").value());
  EXPECT_EQ(notate_result(even), "draw 3600 171600 171600");
  EXPECT_TRUE(even.timed_out());
  const BattleResult uneven = fight(feeble, parse_battle("K24 / K74 K90").value());
  EXPECT_EQ(uneven.winner, red);
  EXPECT_TRUE(uneven.timed_out());
}

TEST(WarBattle, SkippingEmptyTicksChangesNothing) {
  FigureTable slow_to_die = classic();
  for (Figures& card : slow_to_die.values) {
    card.life *= 8;
  }
  const std::array tables{classic(), figures_of(FigureSet::balanced), legends(), legends(),
                          slow_to_die};
  Chance chance(1);
  for (int battle = 0; battle < effort(7500, 50); ++battle) {
    const FigureTable& figures = tables[battle % tables.size()];
    const Armies armies = random_battle(figures, chance);
    Timeline timeline;
    Timeline expected;
    const BattleResult result = fight_plainly(figures, armies, &expected);
    ASSERT_EQ(fight(figures, armies, &timeline), result) << battle;
    ASSERT_TRUE(timeline == expected) << battle;
    ASSERT_EQ(fight(figures, armies), result) << battle;
  }
}

TEST(WarBattle, TheMirroredBattleIsMirroredTickForTick) {
  Chance chance(2);
  for (int battle = 0; battle < effort(10'000, 100); ++battle) {
    const FigureTable& figures = battle % 2 == 0 ? classic() : legends();
    const Armies armies = random_battle(figures, chance);
    const Armies swapped{mirrored(armies[red]), mirrored(armies[blue])};
    Timeline timeline;
    Timeline other;
    ASSERT_EQ(mirrored(fight(figures, armies, &timeline)), fight(figures, swapped, &other));
    ASSERT_TRUE(mirrored(timeline, static_cast<int>(armies[blue].size())) == other) << battle;
  }
}

TEST(WarBattle, MirrorArmiesDrawAndSlotOrderNeverMatters) {
  Chance chance(3);
  for (int battle = 0; battle < effort(2000, 30); ++battle) {
    const FigureTable& figures = battle % 3 == 0 ? classic() : legends();
    Armies armies = random_battle(figures, chance);
    ASSERT_FALSE(fight(figures, {armies[blue], mirrored(armies[blue])}).winner) << battle;
    const BattleResult result = fight(figures, armies);
    std::ranges::reverse(armies[battle % 2]);
    ASSERT_EQ(fight(figures, armies), result) << battle;
  }
}

/// The results, and then the refusal if there is one.
std::string simulated(const std::string& lines) {
  std::istringstream input(lines);
  std::ostringstream output;
  const Result<> done = simulate_battles(classic(), input, output);
  return output.str() + (done ? "" : done.error().message);
}

TEST(WarSimulator, ReadsLinesAsEditorsAndPeopleWriteThem) {
  for (const char* lines : {
           "K24 A04 / O74\nK24 / O74\n",
           "\xEF\xBB\xBFK24 A04 / O74\r\n\r\nK24 / O74",
           "k24a04/o74\rK 2 4 /\tO74  \r",
           "\n K24\xC2\xA0 A04 / O74\n \t\nK24 / O74\n\n",
       }) {
    EXPECT_EQ(simulated(lines), "blue 282 208000 0\nred 345 0 111200\n") << lines;
  }
  EXPECT_EQ(simulated(""), "");
}

TEST(WarSimulator, ARefusalNamesTheLineAndTheCause) {
  const std::string not_a_piece = " is not a piece; write K, A, O or W, then the digits x and y";
  const std::string no_slash = "one \"/\" must part blue's pieces from red's, as in K24 A04 / O74";
  const std::vector<std::pair<std::string, std::string>> causes{
      {"K24 O74", no_slash},
      {"K24 / O74 /", no_slash},
      {"X24 / O74", "\"X24\"" + not_a_piece},
      {"K2 / O74", "\"K2\"" + not_a_piece},
      {"K210 / O74", "\"K210\"" + not_a_piece},
      {"K24 / \x1B[2J", R"("\x1B[2J")" + not_a_piece},
      {"K34 / O74", "blue has a piece on (3,4), outside its zone of x = 0 to 2"},
      {"K24 / O24", "red has a piece on (2,4), outside its zone of x = 7 to 9"},
      {"K24 / O74 A74", "red has two pieces on (7,4)"},
      {"K00 K01 K02 K03 K04 K05 K06 K07 K08 / O74", "blue has more than 8 pieces"},
      {std::string(5000, ' '), "it is longer than 4096 bytes"},
      {std::string("\xFF\xFEK\0", 4), "it is binary or UTF-16; save the file as UTF-8"},
  };
  for (const auto& [line, cause] : causes) {
    EXPECT_EQ(simulated("/\r\n\r\n" + line + "\n/\n"), "draw 0 0 0\nline 3: " + cause);
  }
}

TEST(WarSimulator, AFailedWriteIsAnError) {
  std::istringstream input("K24 / O74\n");
  std::ostream nowhere(nullptr);
  EXPECT_FALSE(simulate_battles(classic(), input, nowhere));
}

}  // namespace
}  // namespace tabuleiro::war
