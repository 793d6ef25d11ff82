#include <set>

#include <gtest/gtest.h>

#include "games/dino/classic/strategies.hpp"
#include "games/dino/game.hpp"
#include "scene.hpp"
#include "support/effort.hpp"

namespace tabuleiro::dino::classic {
namespace {

std::string choice(const Scene& scene, int level, std::uint64_t seed = 1) {
  BotTurn turn{.seat = scene.position.mover.value(), .level = level, .chance = Chance(seed)};
  return Rules::notate(Bot::choose(Rules::view(scene, {turn.seat}), turn).at(0));
}

TEST(DinoReferenceBot, RunsHomeInTenRounds) {
  Scene scene;
  std::string route;
  while (!scene.outcome()) {
    const std::string action = choice(scene, reference_level);
    route += action + ' ';
    scene.red_plays(action);
  }
  // Food puts it ahead, so it walks past the second box.
  EXPECT_EQ(route, "w w w w capture nw n n n n ");
}

TEST(DinoReferenceBot, PrefersABoxUnlessItLeadsEveryRivalThatHasMetNoMeteor) {
  Scene scene;
  scene.dino() = {.cell = {5, 4}, .box_points = 10};
  scene.dino(green).box_points = 10;
  EXPECT_EQ(choice(scene, reference_level), "w");

  scene.dino(green).met_meteor = true;
  EXPECT_EQ(choice(scene, reference_level), "sw");
  scene.dino(green).met_meteor = false;
  scene.dino(green).death = Death::lava;
  EXPECT_EQ(choice(scene, reference_level), "sw");
}

TEST(DinoReferenceBot, CrossesOneLavaCellWithAStarAndWaitsWithoutARoute) {
  Scene scene;
  scene.dino().cell = {6, 4};
  for (int row = 0; row < board_size; ++row) {
    scene.position.lava.insert({row, 3});
  }
  EXPECT_EQ(choice(scene, reference_level), "wait");
  scene.dino().has_star = true;
  EXPECT_EQ(choice(scene, reference_level), "nw");

  for (int row = 0; row < board_size; ++row) {
    scene.position.lava.insert({row, 2});
  }
  EXPECT_EQ(choice(scene, reference_level), "wait");
}

TEST(DinoReferenceBot, KeepsItsStarWhenGroundIsAsQuick) {
  Scene scene;
  scene.dino().has_star = true;
  scene.position.lava = {{5, 4}};
  EXPECT_EQ(choice(scene, reference_level), "sw");
}

TEST(DinoBot, LowLevelsWanderButNeverStepToACertainDeath) {
  Scene scene;
  scene.position.lava = neighbours({5, 5}) - CellSet{{5, 4}, {4, 6}};
  std::set<std::string> chosen;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    chosen.insert(choice(scene, 0, seed));
  }
  EXPECT_EQ(chosen, (std::set<std::string>{"w", "ne", "wait"}));
}

TEST(DinoBot, TheSearchGamblesWhenOnlyAStarCanWin) {
  // Brown will be home with 80. The reference bot, ahead on boxes, would shun the box.
  Scene scene;
  scene.position.round = 12;
  scene.dino(red) = {.cell = {3, 0}, .egg_points = 40, .box_points = 10, .has_egg = true};
  scene.dino(brown) = {.cell = {3, 12}, .egg_points = 80, .has_egg = true};
  scene.position.boxes = {{2, 1}};
  EXPECT_EQ(choice(scene, reference_level), "n");
  for (int level = reference_level + 1; level <= effort(top_bot_level, 7); ++level) {
    EXPECT_EQ(choice(scene, level), "ne") << "level " << level;
  }
}

TEST(DinoBot, AStoppedSearchStillAnswers) {
  const Scene scene;
  const std::stop_source source;
  source.request_stop();
  BotTurn turn{.level = top_bot_level, .chance = Chance(1), .stop = source.get_token()};
  EXPECT_EQ(Bot::choose(Rules::view(scene, {red}), turn),
            std::vector{reference_action(scene.position)});
  EXPECT_EQ(turn.chance, Chance(1));
}

}  // namespace
}  // namespace tabuleiro::dino::classic
