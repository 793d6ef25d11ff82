#include "games/war/rules.hpp"

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "games/war/formation.hpp"
#include "games/war/game.hpp"
#include "games/war/simulator.hpp"
#include "support/game_checker.hpp"
#include "war_rules.hpp"

namespace tabuleiro::war {
namespace {

TEST_F(WarRules, Example3Shopping) {
  const Hand& hand = state.players[blue].hand;
  ASSERT_TRUE(play(blue, {"buy 2", "buy 2", "buy 0"}));
  EXPECT_EQ(gold()[blue], 0);
  EXPECT_EQ(hand, (Hand{HandPiece{Kind::orc}, HandPiece{Kind::orc}, HandPiece{Kind::knight}}));
  EXPECT_FALSE(play(blue, {"buy 1"}));
  ASSERT_TRUE(play(blue, {"sell 0"}));
  EXPECT_EQ(gold()[blue], 2);
  ASSERT_TRUE(play(blue, {"buy 0"}));
  EXPECT_EQ(hand[0], HandPiece{Kind::knight});
  EXPECT_EQ(gold()[blue], 0);
  EXPECT_FALSE(play(blue, {"place 0 3 4"}));
  EXPECT_TRUE(play(blue, {"place 0 2 4"}));
  EXPECT_FALSE(play(blue, {"sell 0"}));
}

TEST_F(WarRules, Examples4And6And9And10PayBountyAndIncome) {
  play_round("K24 / K74");
  EXPECT_EQ(gold(), (BySide<int>{3, 3}));
  EXPECT_EQ(trophies(), (BySide<int>{0, 0}));
  play_round("O24 / K74");
  EXPECT_EQ(gold(), (BySide<int>{2, 3}));
  EXPECT_EQ(trophies(), (BySide<int>{1, 0}));
  play_round("W14 / W84");
  EXPECT_EQ(gold(), (BySide<int>{5, 5}));
  play_round("K24 A04 / O74");
  EXPECT_EQ(gold(), (BySide<int>{4, 3}));
  EXPECT_EQ(state.players[red].hand, Hand{HandPiece{Kind::orc}});
  EXPECT_EQ(state.round, 5);
}

TEST_F(WarRules, Example12TheFifthTrophyEndsTheMatchWithoutIncome) {
  state.players[blue].trophies = state.players[red].trophies = 4;
  play_round("K24 / O74");
  EXPECT_EQ(trophies(), (BySide<int>{4, 5}));
  EXPECT_EQ(gold(), (BySide<int>{0, 1}));
  EXPECT_EQ(Rules::outcome(state), Outcome{.winners = {red}});
}

TEST_F(WarRules, Example12TheLeaderWinsAfterADrawnLastRound) {
  state.round = 15;
  state.players[blue].trophies = 4;
  state.players[red].trophies = 3;
  play_round("K24 / K74");
  EXPECT_EQ(gold(), (BySide<int>{1, 1}));
  EXPECT_EQ(Rules::outcome(state), Outcome{.winners = {blue}});
}

TEST_F(WarRules, Example12FifteenDrawnRoundsDrawTheMatch) {
  for (int round = 1; round <= 15; ++round) {
    EXPECT_FALSE(Rules::outcome(state));
    play_round("K24 / K74");
  }
  EXPECT_EQ(trophies(), (BySide<int>{0, 0}));
  EXPECT_EQ(Rules::outcome(state), Outcome{});
}

TEST_F(WarRules, ReadyNeedsAPlacedPieceOrNothingToPlace) {
  EXPECT_FALSE(play(blue, {"ready"}));
  EXPECT_FALSE(play(blue, {"buy 0", "ready"}));
  EXPECT_FALSE(play(blue, {"place 0 0 0", "withdraw 0", "ready"}));
  EXPECT_TRUE(play(blue, {"place 0 0 0", "ready"}));
  EXPECT_EQ(Rules::to_act(state), SeatSet{red});
  state.players[red].gold = 1;
  EXPECT_EQ(Rules::legal_actions(state, red), std::vector{Action::ready()});
}

TEST_F(WarRules, AHandHoldsEightAndACellOneAndUnplacedPiecesSitOut) {
  state.players[red].gold = 20;
  for (int slot = 0; slot < hand_size; ++slot) {
    ASSERT_TRUE(play(red, {"buy 0"}));
  }
  EXPECT_FALSE(play(red, {"buy 0"}));
  EXPECT_FALSE(play(red, {"place 5 6 4"}));
  EXPECT_TRUE(play(red, {"place 5 7 4"}));
  EXPECT_FALSE(play(red, {"place 1 7 4"}));
  ASSERT_TRUE(play(red, {"ready"}) && play(blue, {"buy 0", "place 0 2 4", "ready"}));
  EXPECT_EQ(notate_result(state.last_battle.report->result), "draw 1032 0 0");
  EXPECT_EQ(seen_by({}, "/battle/pieces/1/slot"), 5);
}

TEST_F(WarRules, OffersAreDrawnLeftToRightInTheRuleBooksOrder) {
  constexpr std::array by_draw{Kind::archer, Kind::knight, Kind::orc, Kind::wizard};
  Chance expected = chance;
  state = Rules::start({{"figures", "classic"}}, chance);
  for (int round = 0; round < 5; ++round) {
    for (const Kind offer : state.shop.offers) {
      EXPECT_EQ(offer, by_draw[expected.below(4)]);
    }
    play_round("K24 / K74");
  }
}

TEST_F(WarRules, APreparationShowsOnlyToItsSeatUntilTheSecondReady) {
  ASSERT_TRUE(play(blue, {"buy 2", "place 0 2 4"}));
  EXPECT_EQ(Rules::disclosure(state, Action::place(0, {2, 4})), Disclosure::secret);
  ASSERT_TRUE(play(blue, {"ready"}));
  EXPECT_EQ(Rules::disclosure(state, Action::ready()), Disclosure::open);
  for (const Viewer viewer : {Viewer{}, Viewer{red}}) {
    EXPECT_EQ(seen_by(viewer, "/players/0/gold"), 10);
    EXPECT_EQ(seen_by(viewer, "/players/0/hand/0"), nullptr);
    EXPECT_EQ(seen_by(viewer, "/players/0/ready"), true);
  }
  for (const Viewer viewer : {Viewer{blue}, Viewer{blue, red}}) {
    EXPECT_EQ(seen_by(viewer, "/players/0"), boost::json::parse(R"(
        {"zone": [0, 2], "gold": 6, "trophies": 0, "ready": true, "live": true,
         "offers": ["knight", "archer", "orc"], "rerolled": [], "merges": [],
         "hand": [{"kind": "orc", "cell": [2, 4]}, null, null, null, null, null, null, null]})"));
  }
  ASSERT_TRUE(play(red, {"buy 0", "place 0 7 4", "ready"}));
  EXPECT_EQ(Rules::disclosure(state, Action::ready()), Disclosure::revealing);
  EXPECT_EQ(seen_by({}, "/players/0/hand/0/kind"), "orc");
}

TEST_F(WarRules, TheViewNamesThePieceOfEachActionThatTheViewerMayKnow) {
  using boost::json::parse;
  ASSERT_TRUE(play(blue, {"buy 2", "buy 1", "sell 0", "place 1 2 4", "withdraw 1", "place 1 0 0"}));
  ASSERT_TRUE(play(red, {"buy 0", "place 0 7 4", "ready"}));
  const auto of_blue = parse(R"(["orc", "archer", "orc", "archer", "archer", "archer"])");
  EXPECT_EQ(seen_by({blue}, "/handled/0"), of_blue);
  EXPECT_EQ(seen_by({red}, "/handled"), parse(R"([[], ["knight", "knight"]])"));
  EXPECT_EQ(seen_by({}, "/handled"), parse("[[], []]"));

  ASSERT_TRUE(play(blue, {"ready", "sell 1"}));
  EXPECT_EQ(seen_by({red}, "/handled/0"), of_blue);
  EXPECT_EQ(seen_by({blue}, "/handled/0/6"), "archer");
}

TEST_F(WarRules, TheViewTellsTheCardsAndTheLastBattle) {
  EXPECT_EQ(seen_by({}, "/battle"), nullptr);
  EXPECT_EQ(seen_by({}, "/figures/orc"), boost::json::parse(R"(
      {"life": 200, "endurance": 7.5, "damage": 15, "range": 1, "speed": 3.0, "attack_speed": 1.8,
       "price": 4, "sale": 2, "bounty": 3, "attack_ticks": 15, "step_ticks": 10,
       "projectile": null, "ability": null, "power": 0})"));
  play_round("O24 / K74");
  EXPECT_EQ(seen_by({}, "/battle/pieces/0"), boost::json::parse(R"(
      {"seat": 0, "slot": 0, "kind": "orc", "cell": [2, 4], "life": 200000,
       "steps": [[0, 3, 4], [10, 4, 4], [20, 5, 4]], "attacks": [[30, 345, 1]], "shots": [],
       "hits": [[66, 188900], [102, 177800], [138, 166700], [174, 155600], [210, 144500],
                [246, 133400], [282, 122300], [318, 111200]],
       "feats": [], "dealt": 252000, "taken": 88800, "healed": 0, "fall": null})"));
  EXPECT_EQ(seen_by({}, "/battle/pieces/1/fall"),
            boost::json::parse(R"({"tick": 345, "bounty": 1})"));
  EXPECT_EQ(seen_by({}, "/battle/winner"), 0);
  EXPECT_EQ(seen_by({}, "/battle/players/0/bounty"), 1);
  EXPECT_EQ(seen_by({}, "/battle/players/1/income"), 3);
}

TEST(WarNotation, RefusesWhatNamesNoOfferSlotOrCell) {
  EXPECT_EQ(parse_action("place  7 9  0"), Action::place(7, {9, 0}));
  for (const char* text : {"", "buy", "buy 3", "buy -1", "buy 0 0", "sell 8", "place 0 10 0",
                           "place 0 1", "withdraw x", "ready 0", "buy0"}) {
    EXPECT_FALSE(parse_action(text)) << text;
  }
}

/// Also changes the offers of every reroll that the viewer has not made.
Rules::State with_other_preparations(Rules::State state, Viewer viewer, Chance& chance) {
  const bool is_legends = state.shop.is_legends();
  const auto any_kind = [&] { return chance.pick(kinds_in(state.shop.figures())); };
  for (Player& player : state.players) {
    const bool is_own = viewer.contains(player.side);
    if (!state.over && !is_own) {
      player.gold = chance.below(30);
      player.hand[chance.below(hand_size)] = HandPiece{any_kind(), random_cell(player.side, chance),
                                                       is_legends && chance.below(2) == 0};
      player.rerolls = is_legends ? chance.below(most_rerolls + 1) : 0;
      state.handled[player.side].push_back(any_kind());
    }
    for (int reroll = is_own ? player.rerolls : 0; is_legends && reroll < most_rerolls; ++reroll) {
      std::ranges::generate(state.reserves[player.side][reroll], any_kind);
    }
  }
  return state;
}

TEST(WarChecker, KeepsEveryPromise) {
  const CheckPlan<Rules> plan{.playouts = effort(3, 1),
                              .bot_playouts = 1,
                              .top_level = effort(8, 3),
                              .change_secrets = with_other_preparations};
  EXPECT_EQ(check_game<Rules>(game(), plan), Findings{});
}

}  // namespace
}  // namespace tabuleiro::war
