// A stored game is only its seed and its actions, so nothing here may ever change. Other islands or
// other rules need a new `rules_version`.

#include <gtest/gtest.h>

#include "games/dino/writing.hpp"
#include "scene.hpp"

namespace tabuleiro::dino::expedition {
namespace {

std::string board_of(const Scene& scene) {
  const std::string picture = picture_of(scene.position);
  return '\n' + picture.substr(0, picture.find("round"));
}

/// FNV-1a, over numbers.
struct Fingerprint {
  std::uint64_t value = 0xcbf29ce484222325;

  void add(int number) { value = (value ^ static_cast<std::uint32_t>(number)) * 0x100000001b3; }

  void add(const CellSet& cells) {
    add(cells.size());
    for (const Cell cell : cells) {
      add(number_of(cell));
    }
  }
};

TEST(ExpeditionFrozen, OneSeedGivesThisIslandAndThisGame) {
  Scene scene = Scene::drawn_from(Chance(Seed{7}));
  EXPECT_EQ(board_of(scene), R"(
F . . . . * . . . . * . F
. # . * . * . . # . # # .
* # : ^ . . 0 . # : : . .
. . : . . . * . . . ^ * .
. # # . . ? * d . . . . .
. . . . b . ? . ? . . * *
. . 2 * * ? . ? * * 1 . .
* * . . ? . ? . c . . . .
. . . . . a * ? . . # # .
. * ^ . . . * . . . : . .
. . : : # . 3 . . ^ : # *
. # # . # . . * . * . # .
F . * . . . . * . . . . F
)");
  // It has a bump, steps into lava, a crack that fills under a dino, and a spent star.
  scene.play(R"(
      s w e e  sw w se n  s se e n  e nw e n  sw n w nw  ne wait se ne  sw sw e s  s s w nw
      wait s w e  e n e capture  w s e se  nw sw w e  e ne n e  sw nw ne se  nw wait capture n
      s nw sw e  e n sw s  se capture s s  capture ne se n  nw ne s sw  s w nw se  nw e w sw
      w n sw se  nw ne nw s  nw ne s s  n se w  ne ne w  nw e w  n e  n)");
  EXPECT_EQ(board_of(scene), R"(
0 . . . . * . . . . . . 1
. # . * . * . . # . # # .
. # ~ ^ ~ ~ . . # ~ ~ . .
. . ~ ~ ~ ~ ~ . ~ ~ ^ * .
. # # ~ ~ ~ ~ . ~ ~ ~ . .
. . . . . ~ ~ ~ ~ ~ ~ . .
. . . ~ ~ ~ . ~ ~ ~ . . .
* * ~ ~ ~ ~ ~ ~ . . . . .
. . ~ ~ ~ . ~ ~ ~ ~ # # .
. * ^ ~ ~ . ~ ~ ~ ~ ~ . .
. . ~ ~ # . . ~ ~ ^ ~ # .
. # # . # . . . . * . # .
2 . . . . . . . . . . . 3
)");
  EXPECT_EQ(Rules::scores(scene), (std::vector{5, 120, 165, 150}));
  EXPECT_EQ(scene.outcome(), Outcome{{yellow}});
}

TEST(ExpeditionFrozen, ManySeedsGiveTheSameIslandsBoxesAndLavaAsEver) {
  Fingerprint fingerprint;
  for (std::uint8_t seed = 0; seed < 200; ++seed) {
    Scene scene = Scene::drawn_from(Chance(Seed{seed}));
    Position& position = scene.position;
    const Territory& own = position.island.territories[red];
    for (const CellSet& cells : {CellSet{own.start}, CellSet{own.egg}, position.island.craters,
                                 position.boxes, position.fruit}) {
      fingerprint.add(cells);
    }
    for (const Cell box : position.boxes) {
      fingerprint.add(static_cast<int>(scene.contents.at(box)));
    }
    for (Chance walker(seed); position.mover;) {
      const Action action = walker.pick(actions_for(position, *position.mover));
      fingerprint.add(take_turn(position, action, scene.contents, scene.chance).points);
    }
    for (const Cell cell : position.course.cells()) {
      fingerprint.add(number_of(cell));
    }
  }
  EXPECT_EQ(fingerprint.value, 14202099129161202774U);
}

}  // namespace
}  // namespace tabuleiro::dino::expedition
