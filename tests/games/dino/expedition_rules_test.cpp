// The rules of docs/players/rules/dino-expedition.md, one at a time.

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "games/dino/expedition/lava.hpp"
#include "games/dino/game.hpp"
#include "scene.hpp"

namespace tabuleiro::dino::expedition {
namespace {

boost::json::value shown_at(const Scene& scene, std::string_view pointer) {
  return Rules::to_json(Rules::view(scene, {})).at_pointer(pointer);
}

/// Brown stands just east of Red, at (3,7).
Scene beside_brown() {
  Scene scene;
  scene.dino(brown).cell = {3, 7};
  return scene;
}

void put_by_fort(Scene& scene, Seat seat) {
  scene.dino(seat) = {.cell = turned({1, 1}, seat), .has_egg = true};
}

TEST(Expedition, IsPlayedOnlyWhenAskedFor) {
  EXPECT_EQ(complete_setup(Rules::info()).value(), (tabuleiro::Setup{{"map", "classic"}}));
  Chance chance(1);
  EXPECT_TRUE(std::holds_alternative<classic::State>(Rules::start({{"map", "classic"}}, chance)));
  EXPECT_TRUE(std::holds_alternative<State>(Rules::start({{"map", "expedition"}}, chance)));
}

TEST(Expedition, AFruitGivesTenOnce) {
  Scene scene;
  scene.position.fruit = {{3, 7}};
  scene.play("e wait wait wait  w wait wait wait  e");
  EXPECT_EQ(scene.dino().points(), 10);
  EXPECT_TRUE(scene.position.fruit.empty());
}

TEST(Expedition, ABoxGivesTenTwentyOrThirtyAndAStar) {
  for (const auto& [surprise, points] :
       {std::pair{Surprise::rock, 10}, {Surprise::food, 20}, {Surprise::star, 30}}) {
    Scene scene;
    scene.position.boxes = {{3, 7}};
    scene.contents.put({3, 7}, surprise);
    scene.play("e");
    EXPECT_EQ(scene.dino().points(), points);
    EXPECT_EQ(scene.dino().has_star, surprise == Surprise::star);
    EXPECT_EQ(Rules::disclosure(scene, Action::e), Disclosure::revealing);
  }
}

TEST(Expedition, EachStepIntoLavaCostsTheStarOrThirtyAndStayingIsFree) {
  Scene scene;
  scene.position.lava = {{3, 7}, {3, 8}};
  scene.dino().has_star = true;
  EXPECT_EQ(shown_at(scene, "/steps/e/burns"), true);
  scene.play("e wait wait wait");
  EXPECT_EQ(scene.dino(), (Dino{.cell = {3, 7}}));
  scene.play("e wait wait wait  wait wait wait wait");
  EXPECT_EQ(scene.dino(), (Dino{.cell = {3, 8}, .box_points = -30}));
}

TEST(Expedition, ACrackIsGroundUntilItFillsAndThenTakesWhatIsOnIt) {
  Scene scene;
  scene.dino().cell = {3, 3};
  scene.position.fruit = {turned({2, 3}, brown)};
  scene.position.boxes = {turned({2, 3}, green)};
  EXPECT_EQ(shown_at(scene, "/steps/n/burns"), false);
  scene.play("n wait wait wait  wait wait wait");
  EXPECT_EQ(scene.dino().points(), 0);

  scene.play("wait");
  EXPECT_EQ(scene.dino().points(), -30);
  EXPECT_TRUE((scene.position.fruit | scene.position.boxes).empty());
  EXPECT_EQ(shown_at(scene, "/last/caught"),
            boost::json::parse(R"([{"seat": 0, "spent_star": false}])"));
  EXPECT_EQ(cracks_of(scene.position).size(), 2U);
}

TEST(Expedition, ABumpPushesTheRivalAndTakesTwenty) {
  Scene scene = beside_brown();
  scene.play("e");
  EXPECT_EQ(scene.dino(), (Dino{.cell = {3, 6}, .box_points = 20}));
  EXPECT_EQ(scene.dino(brown), (Dino{.cell = {3, 8}, .box_points = -20}));
  EXPECT_EQ(shown_at(scene, "/last/bump"),
            boost::json::parse(R"({"seat": 1, "from": 46, "to": 47})"));
}

TEST(Expedition, ARivalWithFewerPointsCannotBeBumped) {
  Scene scene = beside_brown();
  scene.dino().box_points = 10;
  EXPECT_FALSE(scene.allows("e"));
}

TEST(Expedition, ABumpNeedsAnEmptyCellBehindTheRival) {
  for (CellSet Position::*things : {&Position::lava, &Position::fruit, &Position::boxes}) {
    Scene scene = beside_brown();
    scene.position.*things = {{3, 8}};
    EXPECT_FALSE(scene.allows("e"));
  }
  Scene scene = beside_brown();
  scene.dino(green).cell = {3, 8};
  EXPECT_FALSE(scene.allows("e"));

  scene.dino().cell = {6, 11};
  scene.dino(brown).cell = {6, 12};
  EXPECT_FALSE(scene.allows("e")) << "into the sea";

  scene.dino().cell = {2, 6};
  scene.dino(brown).cell = {2, 5};
  EXPECT_TRUE(scene.allows("w")) << "onto a crack";
}

TEST(Expedition, NobodyCanStandOnARivalsEggOrFort) {
  Scene scene;
  const Territory& browns = scene.position.island.territories[brown];
  scene.dino().cell = destination(browns.fort, Action::w);
  EXPECT_FALSE(scene.allows("e"));
  scene.dino().cell = destination(browns.egg, Action::w);
  EXPECT_FALSE(scene.allows("e"));
  scene.dino(brown).has_egg = true;
  EXPECT_TRUE(scene.allows("e"));
}

TEST(Expedition, TheEggScoresAtTheFortAndItsDinoTakesNoMoreTurns) {
  Scene scene;
  scene.dino().cell = {7, 7};
  scene.play("s wait wait wait");
  EXPECT_EQ(actions_for(scene.position, red), std::vector{Action::capture});
  scene.play("capture wait wait wait");
  EXPECT_EQ(scene.dino().points(), 0);

  put_by_fort(scene, red);
  scene.play("nw wait wait wait");
  EXPECT_EQ(scene.dino().points(), 190);
  EXPECT_EQ(scene.position.mover, brown);
}

TEST(Expedition, EndsWhenAllAreHomeAndTheMostPointsShareTheWin) {
  Scene scene;
  for (const Seat seat : {red, brown, yellow, green}) {
    put_by_fort(scene, seat);
  }
  scene.dino(brown).box_points = 5;
  scene.dino(green).box_points = 10;
  scene.play("nw ne sw wait");
  EXPECT_FALSE(scene.outcome());
  scene.play("se");
  EXPECT_EQ(Rules::scores(scene), (std::vector{200, 205, 200, 205}));
  EXPECT_EQ(scene.outcome(), (Outcome{{brown, green}}));
}

TEST(Expedition, AfterRoundThirtyADinoThatIsStillOutCannotWin) {
  Scene scene;
  scene.position.round = last_round;
  scene.dino(brown).box_points = 500;
  put_by_fort(scene, red);
  Scene unwon = scene;
  scene.play("nw wait wait wait");
  EXPECT_EQ(scene.outcome(), Outcome{{red}});
  unwon.play("wait wait wait wait");
  EXPECT_EQ(unwon.outcome(), Outcome{});
}

std::string bots_choice(const Scene& scene, int level) {
  BotTurn turn{.seat = scene.position.mover.value(), .level = level, .chance = Chance(1)};
  return Rules::notate(Bot::choose(Rules::view(scene, {turn.seat}), turn).at(0));
}

TEST(ExpeditionBot, TheTopLevelLeavesItsWayForABoxButNotForAFarFruit) {
  Scene scene;
  scene.dino() = {.cell = {0, 1}, .has_egg = true};
  scene.position.fruit = {{0, 4}};
  EXPECT_EQ(bots_choice(scene, top_bot_level), "w");
  scene.position.boxes = {{0, 2}};
  EXPECT_EQ(bots_choice(scene, top_bot_level), "e");
}

TEST(ExpeditionBot, TheTopLevelTakesABumpThatIsOnOffer) {
  EXPECT_EQ(bots_choice(beside_brown(), top_bot_level), "e");
}

TEST(ExpeditionBot, EveryLevelGoesRoundACrackThatIsAboutToFill) {
  Scene scene;
  scene.position.round = 2;
  // The one quickest step home is onto the crack.
  scene.position.course = Trail({2, 1});
  scene.position.course.extend({1, 1});
  scene.dino() = {.cell = {2, 2}, .has_egg = true};
  scene.position.island = bare_island({3, 6}, {8, 7}, {2, 1});
  for (int level = 0; level <= top_bot_level; ++level) {
    EXPECT_NE(bots_choice(scene, level), "nw") << "level " << level;
  }
}

}  // namespace
}  // namespace tabuleiro::dino::expedition
