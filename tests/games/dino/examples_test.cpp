// Worked examples of the rules in docs/players/rules/dino.md.

#include <gmock/gmock.h>

#include "games/dino/classic/lava.hpp"
#include "scene.hpp"

namespace tabuleiro::dino::classic {
namespace {

/// A generator whose next `rand(bound)` is `wanted`.
Chance about_to_draw(int wanted, int bound) {
  std::uint64_t seed = 0;
  while (Chance(seed).below(bound) != wanted) {
    ++seed;
  }
  return Chance(seed);
}

/// The fewest steps across an empty board.
int steps_between(Cell from, Cell to) {
  return std::max(std::abs(from.row - to.row), std::abs(from.column - to.column));
}

TEST(DinoExample, EggValues) {
  const std::vector values{egg_value(5), egg_value(6),  egg_value(7),  egg_value(8),
                           egg_value(9), egg_value(10), egg_value(11), egg_value(12)};
  EXPECT_THAT(values, testing::ElementsAre(60, 50, 40, 30, 20, 10, 0, 0));
  for (const Territory& own : territories) {
    EXPECT_EQ(steps_between(own.start, own.egg), 4);
    EXPECT_EQ(steps_between(own.egg, own.fort), 5);
  }
}

TEST(DinoExample, FastestRun) {
  Scene scene;
  scene.red_plays("w nw sw w");
  EXPECT_FALSE(scene.dino().has_egg);
  EXPECT_EQ(Rules::legal_actions(scene, red), std::vector{Action::capture});

  scene.red_plays("capture nw n n n n");
  EXPECT_EQ(scene.position.round, 10);
  EXPECT_EQ(scene.dino().points(), 60);
  EXPECT_EQ(scene.outcome(), Outcome{{red}});
}

TEST(DinoExample, TwoBoxes) {
  Scene scene;
  scene.contents.put({5, 3}, Surprise::star);
  scene.contents.put({2, 1}, Surprise::rock);
  scene.red_plays("w w w w capture n n n n nw");
  EXPECT_EQ(scene.position.round, 10);
  EXPECT_EQ(scene.dino().points(), 100);
  EXPECT_TRUE(scene.dino().has_star);
  EXPECT_EQ(scene.outcome(), Outcome{{red}});
}

TEST(DinoExample, Meteor) {
  Scene scene;
  scene.contents.put({5, 3}, Surprise::meteor);
  scene.red_plays("w w");
  EXPECT_EQ(scene.dino().cell, (Cell{5, 5}));
  EXPECT_EQ(scene.dino().points(), -20);

  scene.red_plays("w");
  EXPECT_FALSE(scene.allows("w"));
  scene.red_plays("nw sw w");
  EXPECT_EQ(scene.position.round, 7);
  scene.red_plays("capture");
  EXPECT_EQ(scene.dino().points(), 20);
}

TEST(DinoExample, MeteorWithTheStartNotClear) {
  Scene beside_meteor;
  beside_meteor.contents.put({5, 3}, Surprise::meteor);
  beside_meteor.dino().cell = {5, 4};

  Scene blocked = beside_meteor;
  blocked.dino(brown).cell = {5, 5};
  blocked.play("w");
  EXPECT_EQ(blocked.dino().cell, (Cell{5, 4}));

  Scene burnt = beside_meteor;
  burnt.position.lava = {{5, 5}};
  Scene starred = burnt;
  burnt.play("w");
  EXPECT_EQ(burnt.dino().death, Death::lava);

  starred.dino().has_star = true;
  starred.play("w");
  EXPECT_TRUE(starred.dino().is_alive());
  EXPECT_EQ(starred.dino().cell, (Cell{5, 5}));
  EXPECT_FALSE(starred.dino().has_star);
}

TEST(DinoExample, StarsDoNotStack) {
  Scene scene;
  scene.contents.put({5, 3}, Surprise::star);
  scene.contents.put({7, 3}, Surprise::star);
  scene.position.lava = {{8, 2}, {8, 1}};
  scene.red_plays("w w s s");
  EXPECT_EQ(scene.dino().points(), 100);

  scene.red_plays("sw wait");
  EXPECT_TRUE(scene.dino().is_alive());
  scene.play("w");
  EXPECT_EQ(scene.dino().death, Death::lava);
  EXPECT_EQ(scene.dino().points(), 100);
}

TEST(DinoExample, Eruptions) {
  Position position = opening_position();
  EXPECT_EQ(lava_outlets(position, 0).size(), 8);
  Chance chance = about_to_draw(0, 8);
  EXPECT_EQ(erupt(position, 0, chance), (Cell{2, 2}));

  EXPECT_TRUE(lava_outlets(position, 0) ==
              (CellSet{{1, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 3}, {3, 1}, {3, 2}}));
  chance = about_to_draw(3, 7);
  EXPECT_EQ(erupt(position, 0, chance), (Cell{2, 1}));
  EXPECT_EQ(position.boxes.size(), 13);
}

TEST(DinoExample, ADeadEnd) {
  Position position = opening_position();
  for (const Cell cell : {Cell{2, 2}, {1, 2}, {0, 2}, {1, 1}, {1, 0}, {0, 1}}) {
    position.trails[0].extend(cell);
    position.lava.insert(cell);
  }
  EXPECT_TRUE(lava_outlets(position, 0) == (CellSet{{2, 0}, {2, 1}}));
  Chance chance = about_to_draw(0, 2);
  EXPECT_EQ(erupt(position, 0, chance), (Cell{2, 0}));
}

TEST(DinoExample, SealedFort) {
  const auto death_at = [](Cell cell, bool has_star) {
    Scene scene;
    scene.position.lava = {{0, 1}, {1, 0}, {1, 1}};
    scene.dino() = {.cell = cell, .has_star = has_star};
    scene.play("wait wait wait wait");
    return scene.dino().death;
  };
  EXPECT_EQ(death_at({3, 0}, false), Death::trapped);
  EXPECT_EQ(death_at({3, 0}, true), std::nullopt);
  EXPECT_EQ(death_at({1, 0}, false), std::nullopt);
}

TEST(DinoExample, Blocking) {
  Scene scene;
  scene.play("se");
  EXPECT_EQ(Rules::legal_actions(scene, brown).size(), 7U + 1U);
  EXPECT_FALSE(scene.allows("sw"));
  EXPECT_TRUE(scene.allows("wait"));
}

TEST(DinoExample, Finish) {
  Scene scene;
  scene.position.round = 10;
  scene.dino(red) = {.cell = {1, 0}, .egg_points = 60, .has_egg = true};
  scene.dino(brown) = {.cell = {1, 12}, .egg_points = 60, .box_points = 10, .has_egg = true};
  scene.dino(yellow) = {.cell = {10, 0}, .egg_points = 60, .box_points = 100, .has_egg = true};
  scene.dino(green) = {.cell = {11, 12}, .egg_points = 60, .box_points = 10, .has_egg = true};
  scene.play("n n s");
  EXPECT_EQ(Rules::to_act(scene), SeatSet{green});

  scene.play("s");
  EXPECT_EQ(scene.outcome(), (Outcome{{brown, green}}));
  EXPECT_TRUE(scene.position.lava.empty());
}

TEST(DinoExample, NobodyWins) {
  int games_to_the_limit = 0;
  int games_all_trapped = 0;
  for (std::uint64_t seed = 0; seed < 200 && games_to_the_limit * games_all_trapped == 0; ++seed) {
    Scene scene;
    scene.chance = Chance(seed);
    int turns = 0;
    for (; !scene.outcome(); ++turns) {
      scene.play("wait");
    }
    EXPECT_EQ(scene.outcome(), Outcome{});
    EXPECT_LE(turns, 120);
    EXPECT_LE(scene.position.lava.size(), 116);
    if (dino_cells(scene.position).empty()) {
      ++games_all_trapped;
    } else {
      EXPECT_EQ(scene.position.round, 30);
      ++games_to_the_limit;
    }
  }
  EXPECT_GT(games_to_the_limit, 0);
  EXPECT_GT(games_all_trapped, 0);
}

}  // namespace
}  // namespace tabuleiro::dino::classic
