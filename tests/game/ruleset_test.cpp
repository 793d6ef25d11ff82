#include "game/ruleset.hpp"

#include <gmock/gmock.h>

#include "support/toy_games.hpp"

namespace tabuleiro {
namespace {

TEST(Ruleset, ATablePlaysAVariantOnlyIfItAsksForIt) {
  const GameKind& relay = *toy_games().find("relay").value();
  EXPECT_EQ(ruleset_for(relay, {}).id, "relay");
  EXPECT_EQ(ruleset_for(relay, {{"track", "grass"}}).id, "relay");
  const Ruleset sand = ruleset_for(relay, {{"track", "sand"}});
  EXPECT_EQ(sand.id, "relay-sand");
  EXPECT_EQ(sand.level_marks, relay.info().variants.at(0).level_marks);
}

TEST(Ruleset, IsFoundByItsId) {
  EXPECT_THAT(find_ruleset(toy_games(), "race")->options, testing::IsEmpty());
  EXPECT_THAT(find_ruleset(toy_games(), "race-sand")->options,
              testing::ElementsAre(testing::Pair("track", "sand")));
  EXPECT_EQ(
      find_ruleset(toy_games(), "race-grass").error().message,
      "there is no game \"race-grass\"; the games are race, race-sand, relay, relay-sand, bids");
}

TEST(Ruleset, AskingForAVariantAsAGameTellsItsGameAndOption) {
  EXPECT_EQ(toy_games().find("race-sand").error().message,
            "\"race-sand\" is a variant; ask for the game race with the option track=sand");
}

}  // namespace
}  // namespace tabuleiro
