#include <set>
#include <utility>

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "games/war/rules.hpp"
#include "war_rules.hpp"

namespace tabuleiro::war {
namespace {

class LegendsRules : public WarRules {
protected:
  LegendsRules() {
    state = Rules::start({{"figures", "legends"}}, chance);
    state.shop.offers = {Kind::knight, Kind::archer, Kind::orc};
  }

  const Hand& blue_hand() const { return state.players[blue].hand; }
};

TEST_F(WarRules, ClassicIsTheDefaultAndHasNeitherRerollsNorMerging) {
  EXPECT_EQ(complete_setup(Rules::info()).value().at("figures"), "classic");
  ASSERT_TRUE(play(blue, {"buy 0", "buy 0"}));
  EXPECT_FALSE(play(blue, {"reroll"}));
  EXPECT_FALSE(play(blue, {"merge 0 1"}));
  EXPECT_EQ(seen_by({}, "/figures").as_object().size(), classic_kinds.size());
}

TEST_F(LegendsRules, ARerollCostsOneGoldAndBringsThreeDifferentOffersToOneSide) {
  for (int reroll = 0; reroll < 3; ++reroll) {
    ASSERT_TRUE(play(blue, {"reroll"}));
    const Offers offers = state.shop_of(blue).offers;
    EXPECT_EQ(offers, state.reserves[blue][reroll]);
    EXPECT_EQ(std::set(offers.begin(), offers.end()).size(), 3U);
  }
  EXPECT_EQ(gold(), (BySide<int>{7, 10}));
  EXPECT_EQ(state.shop_of(red), state.shop);
  ASSERT_TRUE(play(blue, {"buy 1"}));
  EXPECT_EQ(blue_hand()[0], HandPiece{state.reserves[blue][2][1]});
}

TEST_F(LegendsRules, ARerollNeedsGoldAndEachRoundAllowsThree) {
  ASSERT_TRUE(play(blue, {"reroll", "reroll", "reroll"}));
  EXPECT_FALSE(play(blue, {"reroll"}));
  ASSERT_TRUE(play(red, {"buy 0", "buy 0", "buy 2"}));
  EXPECT_FALSE(play(red, {"reroll"}));
  play_round("K24 / K74");
  EXPECT_EQ(state.shop_of(blue), state.shop);
  EXPECT_TRUE(play(blue, {"reroll"}));
}

TEST_F(LegendsRules, AMergeIsFreeAndLeavesTheStarWhereTheFirstPieceWas) {
  ASSERT_TRUE(play(blue, {"buy 0", "buy 0", "place 0 2 4", "place 1 0 0", "merge 1 0"}));
  EXPECT_EQ(blue_hand(), (Hand{std::nullopt, HandPiece{Kind::knight, Cell{0, 0}, true}}));
  EXPECT_EQ(gold()[blue], 4);
  ASSERT_TRUE(play(blue, {"withdraw 1", "sell 1"}));
  EXPECT_EQ(gold()[blue], 8);
}

TEST_F(LegendsRules, OnlyTwoEqualPiecesWithoutStarsMerge) {
  state.players[blue].gold = 20;
  ASSERT_TRUE(play(blue, {"buy 0", "buy 0", "buy 1", "buy 0"}));
  for (const char* text : {"merge 0 0", "merge 0 2", "merge 0 4", "merge 4 5"}) {
    EXPECT_FALSE(play(blue, {text})) << text;
  }
  ASSERT_TRUE(play(blue, {"merge 0 1"}));
  EXPECT_FALSE(play(blue, {"merge 0 3"}));
  EXPECT_FALSE(play(blue, {"merge 3 0"}));
  for (const char* text : {"merge", "merge 0", "merge 0 8", "merge 0 1 2", "reroll 0"}) {
    EXPECT_FALSE(parse_action(text)) << text;
  }
}

TEST_F(LegendsRules, TheLoserEarnsMoreAndAStarPaysOneBounty) {
  play_round("K*24 K*25 K*23 / K*74 K75");
  EXPECT_EQ(trophies(), (BySide<int>{1, 0}));
  EXPECT_EQ(state.last_battle.report->result.bounty[blue], 2);
  EXPECT_EQ(state.last_battle.report->income, (BySide<int>{2, 4}));
  play_round("K24 / K74");
  EXPECT_EQ(gold(), (BySide<int>{4, 4}));
}

TEST_F(LegendsRules, ALoserWhoFieldsALonePieceEarnsOnlyTheWinnersIncome) {
  play_round("K*24 K*25 / K74");
  EXPECT_EQ(gold(), (BySide<int>{3, 2}));
  play_round("K*24 / K*74 K*75 K*73");
  EXPECT_EQ(gold(), (BySide<int>{2, 3}));
  play_round("K24 K25 / ");
  EXPECT_EQ(gold(), (BySide<int>{2, 2}));
}

TEST_F(LegendsRules, PiecesLeftInTheHandDoNotEarnTheLosersIncome) {
  ASSERT_TRUE(play(blue, {"buy 0", "buy 0", "buy 0", "place 0 2 4", "ready"}));
  ASSERT_TRUE(play(red, {"buy 0", "buy 0", "place 0 7 4", "place 1 7 5", "ready"}));
  EXPECT_EQ(trophies(), (BySide<int>{0, 1}));
  EXPECT_EQ(state.last_battle.report->income, (BySide<int>{2, 2}));
}

TEST_F(LegendsRules, NobodyElseLearnsOfARerollOrAMergeBeforeTheBattle) {
  const BySide<boost::json::value> before{seen_by({}, ""), seen_by({red}, "")};
  ASSERT_TRUE(play(blue, {"buy 0", "buy 0"}));
  EXPECT_EQ(seen_by({blue}, "/players/0/merges"), boost::json::parse("[[0, 1], [1, 0]]"));
  ASSERT_TRUE(play(blue, {"merge 0 1", "reroll"}));
  EXPECT_EQ(seen_by({blue}, "/players/0/rerolled").as_array().size(), 1U);
  EXPECT_EQ(seen_by({}, ""), before[0]);
  EXPECT_EQ(seen_by({red}, ""), before[1]);
  ASSERT_TRUE(play(blue, {"place 0 2 4", "ready"}) && play(red, {"buy 0", "place 0 7 4", "ready"}));
  EXPECT_EQ(seen_by({}, "/battle/pieces/0/star"), true);
}

TEST_F(LegendsRules, RerollsChangeNoShopToCome) {
  const Rules::State opening = state;
  const Chance unused = chance;
  play_round("K24 / K74");
  const Rules::State plain = std::exchange(state, opening);
  chance = unused;
  ASSERT_TRUE(play(blue, {"reroll", "reroll"}) && play(red, {"reroll"}));
  play_round("K24 / K74");
  EXPECT_EQ(state.shop, plain.shop);
  EXPECT_EQ(state.reserves, plain.reserves);
}

TEST_F(LegendsRules, WhenTimeRunsOutAnEmptyHandIsFilledFromTheRerolledOffers) {
  state.reserves[blue][0] = {Kind::golem, Kind::healer, Kind::harpy};
  ASSERT_TRUE(play(blue, {"reroll"}));
  for (const Action& action : Rules::overtime_actions(state, blue)) {
    ASSERT_TRUE(play(blue, {notate_action(action)}));
  }
  EXPECT_EQ(notate_army(state.players[blue].army()), "H24 H25 H23");
  EXPECT_TRUE(state.players[blue].ready);
}

}  // namespace
}  // namespace tabuleiro::war
