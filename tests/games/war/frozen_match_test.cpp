// Stored matches replay from their seed and actions. If this fails, the change needs a new rules
// version: the lines here never change.

#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "games/war/rules.hpp"
#include "war_rules.hpp"

namespace tabuleiro::war {
namespace {

class FrozenMatch : public WarRules {
protected:
  /// Owes nothing to the bots, which may change.
  void prepare(Seat side) {
    for (int reroll = 0; reroll < (state.round + side) % 3; ++reroll) {
      play(side, {"reroll"});
    }
    for (int turn = 0; turn < hand_size; ++turn) {
      play(side, {fmt::format("merge {} {}", turn, (turn + state.round) % hand_size)});
      play(side, {fmt::format("buy {}", (turn / 2 + side) % offer_count)});
    }
    for (int slot = 0; slot < hand_size; ++slot) {
      const Cell cell = cell_at_depth(side, (slot + state.round) % zone_depth, 3 + slot / 2);
      play(side, {fmt::format("place {} {} {}", slot, cell.x, cell.y)});
    }
    ASSERT_TRUE(play(side, {"ready"}));
  }

  /// For each round: both armies, then the result and the gold after it.
  std::string whole_match() {
    std::string text = "\n";
    while (!state.over && !HasFailure()) {
      prepare(blue);
      prepare(red);
      const BattleReport& battle = *state.last_battle.report;
      text += fmt::format("{} / {}\n  {}, gold {} {}\n", notate_army(battle.players[blue].army()),
                          notate_army(battle.players[red].army()), notate_result(battle.result),
                          gold()[blue], gold()[red]);
    }
    return text;
  }
};

TEST_F(FrozenMatch, OfLegendsReplaysToTheLastThousandthOfLife) {
  chance = Chance(Seed{7});
  state = Rules::start({{"figures", "legends"}}, chance);
  EXPECT_EQ(whole_match(), R"(
S13 S23 A04 / K83 K73
  blue 290 225000 0, gold 4 6
S23 S03 A14 / K73 K93 W84
  red 469 0 149200, gold 7 7
S03 S13 A24 W04 K15 / K93 K83 W74 G94
  blue 416 332200 0, gold 6 5
S13 S23 A04 W14 K25 G05 / K83 K73 W94 G84 H75
  blue 676 266000 0, gold 7 7
S23 S03 A14 W24 K05 G15 O26 / K73 K93 G74 H95 W*85 M76
  red 681 0 256000, gold 9 9
S03 S13 A24 W04 K15 G25 O06 W16 / K93 K83 O74 G94 H85 W*75 M96 O86
  blue 659 362000 0, gold 15 8
K13 S*23 A04 W14 K25 G05 O16 W26 / K83 K*73 O94 G84 H75 W*95 M86 O76
  red 905 0 10000, gold 22 13
K23 S*03 A14 W24 K05 G15 O26 W06 / K73 K*93 O84 G74 H95 W*85 M76 O96
  red 667 0 184000, gold 31 23
K03 S*13 A24 W04 K15 G25 O06 W16 / K93 K*83 O74 G94 H85 W*75 M96 O86
  red 891 0 62000, gold 38 30
)");
}

TEST(FrozenBattles, HoldEveryKindWithAndWithoutAStar) {
  const FigureTable& figures = figures_of(FigureSet::legends);
  const std::vector<std::pair<std::string, std::string>> results{
      {"K23 A03 O24 W04 H20 M05 G25 S14 / K75 A95 O73 W93 H79 M94 G74 S84", "blue 770 98000 0"},
      {"K*23 A*03 O*24 W*04 H*20 M*05 G*25 S*14 / K*75 A*95 O*73 W*93 H*79 M*94 G*74 S*84",
       "blue 770 165000 0"},
      {"G*24 M04 / G*74", "blue 660 516200 0"},
  };
  for (const auto& [battle, result] : results) {
    EXPECT_EQ(notate_result(fight(figures, parse_battle(battle, figures).value())), result);
  }
}

}  // namespace
}  // namespace tabuleiro::war
