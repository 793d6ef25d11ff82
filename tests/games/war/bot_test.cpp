#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>
#include <gtest/gtest.h>

#include "games/war/game.hpp"
#include "games/war/plan.hpp"
#include "support/effort.hpp"
#include "war_lab/bot_match.hpp"

namespace tabuleiro::war {
namespace {

std::string plan_text(const Strategy& strategy, const Player& player, const Offers& offers,
                      const std::stop_token& stop = {}) {
  View view{.shop = {.offers = offers}, .players = {{{.side = blue}, {.side = red}}}};
  view.players[player.side] = player;
  BotTurn turn{.seat = player.side, .chance = Chance(1), .stop = stop};
  std::string text;
  for (const Action& action : strategy(view, turn)) {
    text += (text.empty() ? "" : ", ") + notate_action(action);
  }
  return text;
}

TEST(WarReferenceBot, BuysByPreferenceAndPlacesFromTheMiddleOut) {
  EXPECT_EQ(
      plan_text(reference_bot, {.side = red, .gold = 8}, {Kind::orc, Kind::knight, Kind::archer}),
      "buy 2, buy 2, buy 1, place 0 8 4, place 1 8 5, place 2 7 4, ready");
}

TEST(WarReferenceBot, TradesKnightsForOrcsWhenItsHandIsFull) {
  Player player{.gold = 8};
  player.hand.fill(HandPiece{Kind::knight});
  player.hand[0] = HandPiece{Kind::wizard};
  EXPECT_EQ(plan_text(reference_bot, player, {Kind::archer, Kind::orc, Kind::orc}),
            "sell 1, buy 1, sell 2, buy 1, place 0 1 4, place 1 2 4, place 2 2 5, place 3 2 3, "
            "place 4 2 6, place 5 2 2, place 6 2 7, place 7 2 1, ready");
}

TEST(WarReferenceBot, MirrorsItselfIntoAGoallessDraw) {
  const auto end = play_match({reference_bot, reference_bot}, FigureSet::classic, 1);
  EXPECT_EQ(end.round, last_round);
  EXPECT_EQ(end.players[blue].trophies + end.players[red].trophies, 0);
}

TEST(WarBot, TwoOfOneLevelDoNotMirrorEachOther) {
  for (int level = 0; level <= effort(top_bot_level, 3); ++level) {
    const FigureSet figures = level % 2 == 0 ? FigureSet::classic : FigureSet::balanced;
    const auto end = play_match({bot_at_level(level), bot_at_level(level)}, figures, level);
    EXPECT_GE(end.players[blue].trophies + end.players[red].trophies, trophies_to_win) << level;
  }
}

TEST(WarBot, IsJustReadyWhenItHasNothingToPlace) {
  for (int level = 0; level <= top_bot_level; ++level) {
    EXPECT_EQ(plan_text(bot_at_level(level), {.gold = 1}, {}), "ready") << level;
  }
}

TEST(WarBot, StillPlansWhenToldToStop) {
  std::stop_source source;
  source.request_stop();
  EXPECT_TRUE(
      plan_text(bot_at_level(top_bot_level), {}, {}, source.get_token()).ends_with("ready"));
}

TEST(WarBot, Level0LosesFourMatchesInFiveToANewcomerWithEverySetOfFigures) {
  const int matches = effort(1000, 50);
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<FigureSet>>([&](auto figures) {
    const SeriesScore score = play_series(spend_at_random, bot_at_level(0), figures.value, matches);
    EXPECT_GE(score.wins * 100, matches * 80) << figures.name;
  });
}

TEST(WarBot, Level1BeatsLevel0) {
  const int matches = effort(200, 10);
  EXPECT_GE(play_series(bot_at_level(1), bot_at_level(0), FigureSet::classic, matches).wins * 100,
            matches * 80);
}

TEST(WarBot, SimulatingBattlesBeatsTheReferenceBot) {
  const int matches = effort(20, 1);
  const Strategy bot = bot_at_level(effort(7, 5));
  EXPECT_GE(play_series(bot, reference_bot, FigureSet::classic, matches).wins * 100, matches * 80);
}

}  // namespace
}  // namespace tabuleiro::war
