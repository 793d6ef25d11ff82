#include "club/ladder/matchmaking.hpp"

#include <gmock/gmock.h>

#include "games/velha/game.hpp"
#include "support/toy_games.hpp"

namespace tabuleiro::club {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Time noon{std::chrono::days(20'000)};

/// One that has just met a built-in level.
Climber climber(UserId bot, UserId owner, double rating = 1000, const char* game = "race") {
  return {.rung = {.user_id = bot,
                   .game = game,
                   .entered = true,
                   .rating = rating,
                   .deviation = 50,
                   .games_until_mark = LadderRung::games_between_marks},
          .owner = owner};
}

/// Each game's bots by seat, with `nobody` for a built-in level.
std::vector<std::vector<UserId>> seatings(const LadderField& field) {
  std::vector<std::vector<UserId>> games;
  for (const PlannedGame& game : plan_ladder_games(toy_games(), field, {noon})) {
    std::vector<UserId>& seats = games.emplace_back();
    for (const PlannedSeat& seat : game.seats) {
      seats.push_back(seat.climber ? seat.climber->rung.user_id : nobody);
    }
  }
  return games;
}

TEST(MatchmakingTest, ABotMeetsANearBotAndAFarOneMeetsALevel) {
  EXPECT_THAT(seatings({{climber(1, 11), climber(2, 12, 3000), climber(3, 13, 1100)}}),
              ElementsAre(ElementsAre(1, 3), ElementsAre(2, nobody)));
}

TEST(MatchmakingTest, TwoBotsOfOneOwnerNeverShareATable) {
  EXPECT_THAT(seatings({{climber(1, 11, 1000, "relay"), climber(2, 12, 1000, "relay"),
                         climber(3, 12, 1000, "relay")}}),
              ElementsAre(ElementsAre(1, 2, nobody), ElementsAre(3, nobody, nobody)));
}

TEST(MatchmakingTest, ABotOnTwoLaddersPlaysOneGameAtATime) {
  EXPECT_EQ(seatings({{climber(1, 11), climber(1, 11, 1000, "relay")}}).size(), 1);
}

TEST(MatchmakingTest, TheLadderAndEachOwnerHaveOnlySoManyGamesAtOnce) {
  LadderField field{{climber(1, 11), climber(2, 11), climber(3, 11), climber(4, 11)}};
  EXPECT_EQ(seatings(field).size(), ladder_share::games_at_once_for_an_owner);
  field.running = ladder_share::games_at_once - 1;
  EXPECT_EQ(seatings(field).size(), 1);
}

TEST(MatchmakingTest, AHeavyUserLeavesHalfTheShareToNewcomers) {
  Climber heavy = climber(1, 11, 3000);
  heavy.owner_use = {ladder_share::heavy_use, noon};
  LadderField field{.entrants = {heavy, climber(2, 12)},
                    .spending = {ladder_share::burst / 2, noon}};
  EXPECT_THAT(seatings(field), ElementsAre(ElementsAre(2, nobody)));
  field.spending.bytes = ladder_share::burst;
  EXPECT_THAT(seatings(field), IsEmpty());
  field.spending.at = noon - 12h;
  EXPECT_THAT(seatings(field), ElementsAre(ElementsAre(2, nobody), ElementsAre(1, nobody)));
}

TEST(MatchmakingTest, TheMoreAnOwnerHasUsedTheLongerTheirBotWaits) {
  Climber bot = climber(1, 11);
  bot.rung.started_at = noon - 10s;
  EXPECT_EQ(seatings({{bot}}).size(), 1);
  bot.owner_use = {ladder_share::heavy_use / 2, noon};
  EXPECT_THAT(seatings({{bot}}), IsEmpty());
}

TEST(MatchmakingTest, AStrongBotMeetsTheHighestLevelThatCanBeAfforded) {
  const Catalogue catalogue({&velha::game()});
  for (const int highest : {top_bot_level, ladder_share::highest_cheap_level}) {
    const auto games =
        plan_ladder_games(catalogue, {{climber(1, 11, 5000, "velha")}}, {noon, highest});
    EXPECT_EQ(games.at(0).seats.at(1).level, highest);
  }
}

}  // namespace
}  // namespace tabuleiro::club
