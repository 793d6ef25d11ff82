// What the lesson's words say, checked by fighting the battles.

#include "games/war/lessons.hpp"

#include <algorithm>
#include <stdexcept>

#include <gtest/gtest.h>

#include "game/lesson_state.hpp"
#include "games/war/formation.hpp"
#include "games/war/game.hpp"

namespace tabuleiro::war {
namespace {

const LessonStep& war_step(std::string_view id) {
  for (const Lesson& lesson : lessons()) {
    if (const auto step = std::ranges::find(lesson.steps, id, &LessonStep::id);
        step != lesson.steps.end()) {
      return *step;
    }
  }
  throw std::logic_error("no lesson has the step");
}

Rules::State start_of(std::string_view id) {
  return state_after<Rules>(war_step(id).start);
}

/// The fault, or "right".
std::string_view ruling_on(std::string_view id, const std::vector<std::string>& actions) {
  const Ruling ruling = try_step(game(), war_step(id), actions).value().ruling;
  return ruling.kind == Ruling::Kind::right ? "right" : ruling.fault;
}

bool beats_red(const Rules::State& state, const Army& army) {
  return fight(state.shop.figures(), {army, state.players[red].army()}).winner == blue;
}

/// `army` with two more of `kind` in one column, in every way that `first_row` to `last_row` allow.
std::vector<Army> with_pair(const Army& army, Kind kind, int column, int first_row, int last_row) {
  std::vector<Army> armies;
  for (int upper = first_row; upper < last_row; ++upper) {
    for (int lower = upper + 1; lower <= last_row; ++lower) {
      armies.push_back(army);
      armies.back().insert(armies.back().end(), {{kind, {column, upper}}, {kind, {column, lower}}});
    }
  }
  return armies;
}

std::size_t wins_among(const Rules::State& state, const std::vector<Army>& armies) {
  return std::ranges::count_if(armies, [&](const Army& army) { return beats_red(state, army); });
}

/// Every hand that Blue can buy its way to, which leaves too little gold for another piece.
std::vector<Muster> full_purchases(const Rules::State& state) {
  const Muster held = muster_of(state.players[blue].hand);
  std::vector<Muster> musters;
  for (const Muster& muster : all_musters()) {
    Plan plan(state.players[blue], state.shop);
    const bool keeps_all =
        std::ranges::all_of(kinds, [&](Kind kind) { return muster[kind] >= held[kind]; });
    if (keeps_all && plan.trade_for(muster) && !plan.buy(Kind::knight)) {
      musters.push_back(muster);
    }
  }
  return musters;
}

TEST(WarLesson, OnlyTheKnightIsTheRightPurchaseAndItCostsTwo) {
  const Shop shop = start_of("buy").shop;
  EXPECT_EQ(shop.offers, (Offers{Kind::archer, Kind::knight, Kind::orc}));
  EXPECT_EQ(shop.figures()[Kind::knight].price, 2);
  EXPECT_EQ(ruling_on("buy", {"buy 0"}), "other_piece");
  EXPECT_EQ(ruling_on("buy", {"buy 1"}), "right");
  EXPECT_EQ(ruling_on("buy", {"buy 2"}), "other_piece");
}

TEST(WarLesson, AnyCellOfTheZoneIsARightPlace) {
  const Rules::State state = start_of("place");
  int cells = 0;
  for (const Action& action : Rules::legal_actions(state, blue)) {
    cells += ruling_on("place", {notate_action(action)}) == "right" ? 1 : 0;
  }
  EXPECT_EQ(cells, zone_depth * board_size);
  EXPECT_EQ(ruling_on("place", {"sell 0"}), "sold");
}

TEST(WarLesson, OnePieceLosesAndAnyFullPurseWins) {
  const Rules::State state = start_of("spend");
  for (const Kind kind : state.shop.offers) {
    EXPECT_FALSE(beats_red(state, {{kind, {2, 4}}}));
  }
  Chance chance(1);
  const std::vector<Muster> musters = full_purchases(state);
  EXPECT_GT(musters.size(), 5U);
  for (const Muster& muster : musters) {
    for (int sample = 0; sample < 10; ++sample) {
      EXPECT_TRUE(beats_red(state, line_up(muster, blue, state.shop.figures(), chance)));
    }
  }
}

TEST(WarLesson, KnightsWinInFrontOfTheArchersAndNeverBehindThem) {
  const Rules::State state = start_of("front");
  const Army archers = state.players[blue].army();
  const std::vector<Army> ahead = with_pair(archers, Kind::knight, 2, 2, 7);
  EXPECT_EQ(wins_among(state, ahead), ahead.size());
  EXPECT_EQ(wins_among(state, with_pair(archers, Kind::knight, 0, 0, 9)), 0U);
  EXPECT_FALSE(beats_red(state, archers));
}

TEST(WarLesson, ArchersLoseInFrontOfTheKnightsAndWinAnywhereBehindThem) {
  const Rules::State state = start_of("back");
  Army knights = state.players[blue].army();
  EXPECT_FALSE(beats_red(state, state.players[blue].army()));
  std::erase_if(knights, [](const Placement& piece) { return piece.kind != Kind::knight; });
  const std::vector<Army> behind = with_pair(knights, Kind::archer, 0, 0, 9);
  EXPECT_EQ(wins_among(state, behind), behind.size());
}

TEST(WarLesson, TheFirstBattlePaidEightGoldWithoutWhichTheSecondIsLost) {
  const Rules::State state = start_of("reinforce");
  EXPECT_EQ(state.players[blue].gold, 8);
  EXPECT_EQ(state.players[red].army().size(), 4U);
  EXPECT_FALSE(beats_red(state, state.last_battle.report->players[blue].army()));
  Chance chance(1);
  const std::vector<Muster> musters = full_purchases(state);
  EXPECT_GT(musters.size(), 3U);
  for (const Muster& muster : musters) {
    EXPECT_TRUE(beats_red(state, line_up(muster, blue, state.shop.figures(), chance)));
  }
}

TEST(WarLesson, ALostBattleIsAnsweredWithItsCause) {
  EXPECT_EQ(ruling_on("front", {"ready"}), "in_hand");
  EXPECT_EQ(ruling_on("front", {"sell 0", "sell 1", "ready"}), "sold");
  EXPECT_EQ(ruling_on("spend", {"buy 1", "place 0 2 4", "ready"}), "unspent");
  EXPECT_EQ(ruling_on("back", {"ready"}), "exposed");
  EXPECT_EQ(ruling_on("front", {"place 0 0 4", "place 1 0 5", "ready"}), "exposed");
  EXPECT_EQ(ruling_on("front", {"place 0 2 8", "place 1 2 9", "ready"}), "apart");
}

/// How many in a hundred random formations of `pieces` win the battle of `state`.
int percent_won(const Rules::State& state, const Army& pieces) {
  Chance chance(1);
  std::vector<Army> armies(100);
  std::ranges::generate(armies,
                        [&] { return line_up(pieces, blue, state.shop.figures(), chance); });
  return static_cast<int>(wins_among(state, armies));
}

TEST(LegendsLesson, OnlyARerollBringsTheWizard) {
  const Rules::State state = start_of("reroll");
  Chance chance(1);
  EXPECT_FALSE(state.shop.offer_of(Kind::wizard));
  EXPECT_TRUE(
      Rules::apply(state, blue, Action::reroll(), chance).shop_of(blue).offer_of(Kind::wizard));
  EXPECT_EQ(ruling_on("reroll", {"reroll"}), "right");
  EXPECT_EQ(ruling_on("reroll", {"buy 0"}), "other_piece");
}

TEST(LegendsLesson, EitherKnightMayTakeTheStar) {
  EXPECT_EQ(ruling_on("merge", {"merge 0 1"}), "right");
  EXPECT_EQ(ruling_on("merge", {"place 1 2 4", "merge 1 0"}), "right");
  EXPECT_EQ(ruling_on("merge", {"sell 0"}), "sold");
  EXPECT_EQ(ruling_on("merge", {"place 1 2 4", "ready"}), "unfinished");
}

TEST(LegendsLesson, ThreeOfTheKindThatIsAskedForWinInEveryFormation) {
  EXPECT_EQ(percent_won(start_of("shield"), Army(3, {Kind::knight})), 100);
  EXPECT_EQ(percent_won(start_of("flight"), Army(3, {Kind::harpy})), 100);
  EXPECT_EQ(ruling_on("shield", {"buy 1", "buy 1", "buy 1", "place 0 1 3", "place 1 1 4",
                                 "place 2 1 5", "ready"}),
            "other_piece");
}

TEST(LegendsLesson, WizardsWinOnlyApart) {
  EXPECT_EQ(ruling_on("burst", {"ready"}), "bunched");
  for (const int row : {1, 2, 6, 7, 8}) {
    EXPECT_EQ(ruling_on("burst", {"withdraw 1", "place 1 1 " + std::to_string(row), "ready"}),
              "right")
        << row;
  }
}

TEST(LegendsLesson, TheLosersGoldBuysTheGolemThatTurnsTheBattle) {
  const Rules::State state = start_of("comeback");
  const BattleReport& lost = *state.last_battle.report;
  EXPECT_EQ(lost.result.winner, red);
  // The step's words name the sum that the board shows, in which bounties count.
  EXPECT_EQ(lost.income[blue] + lost.result.bounty[blue], 4);
  Army army = lost.players[blue].army();
  EXPECT_FALSE(beats_red(state, army));
  EXPECT_TRUE(Plan(state.players[blue], state.shop).buy(Kind::golem));
  army.push_back({Kind::golem});
  EXPECT_GE(percent_won(state, army), 90);
}

}  // namespace
}  // namespace tabuleiro::war
