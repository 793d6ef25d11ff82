#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gtest/gtest.h>

#include "games/dino/classic/lava.hpp"
#include "games/dino/game.hpp"
#include "scene.hpp"
#include "support/game_checker.hpp"

namespace tabuleiro::dino::classic {
namespace {

boost::json::value shown(const Rules::State& state) {
  return Rules::to_json(Rules::view(state, {}));
}

TEST(DinoWorld, KeepsEveryPromiseOfAGame) {
  const auto refill_boxes = [](Rules::State state, Viewer /*viewer*/, Chance& chance) {
    const auto refill = [&chance](auto& played) {
      played.contents = BoxContents::fill(whole_board, surprise_count, chance);
    };
    std::visit(refill, state);
    return state;
  };
  EXPECT_EQ(check_game<Rules>(game(), {.playouts = effort(30, 2),
                                       .top_level = effort(top_bot_level, reference_level),
                                       .change_secrets = refill_boxes}),
            Findings{});
}

TEST(DinoWorld, SetupDrawsOnceForEachBoxInReadingOrder) {
  Chance chance(7);
  Chance expected = chance;
  const State state = std::get<State>(Rules::start({}, chance));
  const std::array draws{Surprise::food, Surprise::rock, Surprise::star, Surprise::meteor};
  for (const Cell site : box_sites) {
    EXPECT_EQ(state.contents.at(site), draws.at(expected.below(4)));
  }
  EXPECT_EQ(chance, expected);
}

TEST(DinoWorld, NeighboursStopAtTheEdge) {
  for (const Cell cell : whole_board) {
    CellSet touching;
    for (const Cell other : whole_board) {
      if (other != cell && squared_distance(cell, other) <= 2) {
        touching.insert(other);
      }
    }
    EXPECT_TRUE(neighbours(cell) == touching) << testing::PrintToString(cell);
  }
}

TEST(DinoWorld, AMeteorSendsTheDinoBackWithItsEggAndStar) {
  Scene scene;
  scene.contents.put({2, 1}, Surprise::meteor);
  scene.dino() = {.cell = {3, 1}, .has_egg = true, .has_star = true};
  scene.play("n");
  EXPECT_EQ(scene.dino(), (Dino{.cell = {5, 5},
                                .box_points = -20,
                                .has_egg = true,
                                .has_star = true,
                                .met_meteor = true}));
}

TEST(DinoWorld, AFortMeansNothingWithoutTheEggOrToARival) {
  Scene scene;
  scene.dino(red).cell = {1, 0};
  scene.dino(brown) = {.cell = {11, 0}, .has_egg = true};
  scene.play("n s wait wait");
  EXPECT_EQ(scene.outcome(), std::nullopt);
}

TEST(DinoWorld, ADeadDinoTakesNoTurnsAndBlocksNothing) {
  Scene scene;
  scene.position.lava = {{6, 6}};
  scene.dino(brown).has_star = true;
  scene.play("se sw wait wait");
  EXPECT_EQ(scene.dino(brown).cell, (Cell{6, 6}));
  EXPECT_EQ(Rules::to_act(scene), SeatSet{brown});
  EXPECT_TRUE(uncollected_eggs(scene.position).contains(territories[red].egg));
}

TEST(DinoWorld, TheLastDeathEndsTheGameWithoutAnEruption) {
  Scene scene;
  scene.position.lava = {{6, 6}};
  scene.play("se sw ne");
  EXPECT_EQ(scene.outcome(), std::nullopt);
  scene.play("nw");
  EXPECT_EQ(scene.outcome(), Outcome{});
  EXPECT_EQ(scene.position.lava.size(), 1);
}

TEST(DinoWorld, LavaAvoidsDinosEggsAndCratersAndDrawsEvenForOneOutlet) {
  Position position = opening_position();
  position.trails[0] = Trail({4, 0});
  position.craters = {{3, 0}};
  position.lava = {{4, 0}, {3, 1}};
  position.dinos[red].cell = {4, 1};
  Chance chance(1);
  EXPECT_EQ(erupt(position, 0, chance), (Cell{5, 0}));
  EXPECT_NE(chance, Chance(1));
}

TEST(DinoWorld, AVolcanoWithNoOutletDrawsNothing) {
  Position position = opening_position();
  position.craters = neighbours({3, 3});
  Chance chance(1);
  EXPECT_EQ(erupt(position, 0, chance), std::nullopt);
  EXPECT_EQ(chance, Chance(1));
}

TEST(DinoWorld, CratersAndVolcanoesSealACellButDinosDoNot) {
  Position position = opening_position();
  Dino& dino = position.dinos[red];
  dino.cell = {4, 4};
  position.lava = neighbours({4, 4}) - CellSet{{3, 3}, {5, 5}};
  position.dinos[brown].cell = {5, 5};
  EXPECT_FALSE(is_trapped(position, red, dino));
  position.craters = {{5, 5}};
  EXPECT_TRUE(is_trapped(position, red, dino));
}

TEST(DinoView, MarksTheStepsThatAreSureToKill) {
  Scene scene;
  scene.position.lava = {{5, 4}};
  EXPECT_EQ(shown(scene).at("steps").at("w"), boost::json::parse(R"({"cell":69,"fatal":"lava"})"));
  EXPECT_EQ(shown(scene).at("steps").at("n"), boost::json::parse(R"({"cell":57,"fatal":null})"));

  scene.dino().has_star = true;
  EXPECT_TRUE(shown(scene).at("steps").at("w").at("fatal").is_null());
  scene.position.lava = {{5, 4}, {0, 1}, {1, 0}, {1, 1}};
  EXPECT_EQ(shown(scene).at("steps").at("w").at("fatal"), "trapped");
}

TEST(DinoView, TellsWhatTheLastTurnDid) {
  Scene scene;
  scene.contents.put({5, 3}, Surprise::meteor);
  scene.dino().cell = {5, 4};
  scene.play("w");
  EXPECT_EQ(shown(scene).at("last"), boost::json::parse(R"({
      "seat": 0, "action": "w", "from": 69, "to": 68, "points": -20, "surprise": "meteor",
      "sent_to": 70, "spent_star": false, "eruptions": [], "trapped": []})"));
  scene.play("wait wait wait");
  EXPECT_EQ(shown(scene).at("last").at("eruptions").as_array().size(), 4U);
}

TEST(DinoSecrets, GamesThatDifferOnlyInUnopenedBoxesLookTheSameToTheEnd) {
  int destroyed_boxes = 0;
  for (int seed = 0; seed < effort(20, 2); ++seed) {
    Scene one;
    one.chance = Chance(seed);
    Scene other = one;
    for (const Cell site : box_sites) {
      other.contents.put(site, Surprise::meteor);
    }
    while (!one.outcome()) {
      one.play("wait");
      other.play("wait");
      ASSERT_EQ(serialize(shown(one)), serialize(shown(other)));
    }
    destroyed_boxes += (box_sites - one.position.boxes).size();
  }
  EXPECT_GT(destroyed_boxes, 0);
}

TEST(DinoSecrets, TheSeedShowsInNoViewRefusalOrBotBeforeTheFirstEruption) {
  const auto all_seen_with = [](const Seed& seed) {
    const auto match = game().start({}, seed);
    std::string seen;
    for (const Seat seat : {red, brown, yellow}) {
      BotTurn turn{.seat = seat, .level = reference_level + 1, .chance = Chance(1)};
      const std::string action = match->bot_task(seat)(turn).at(0);
      seen += action + match->play(seat, "capture").error().message;
      EXPECT_TRUE(match->play(seat, action));
      seen += serialize(match->view({seat})) + serialize(match->view({}));
    }
    return seen;
  };
  EXPECT_EQ(all_seen_with({1}), all_seen_with({2}));
}

}  // namespace
}  // namespace tabuleiro::dino::classic
