// What holds on every island, tried on many.

#include <set>

#include <gtest/gtest.h>

#include "games/dino/expedition/lava.hpp"
#include "games/dino/expedition/routes.hpp"
#include "scene.hpp"
#include "support/effort.hpp"

namespace tabuleiro::dino::expedition {
namespace {

constexpr int islands_tried = effort(2000, 40);

template <class Check>
void for_each_island(int count, const Check& check) {
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    check(Scene::drawn_from(Chance(seed)));
  }
}

/// Written apart from `turned`, which it checks.
Cell quarter_turn(Cell cell) {
  return {cell.column, board_size - 1 - cell.row};
}

bool looks_alike_from_every_side(const CellSet& cells) {
  CellSet images;
  for (const Cell cell : cells) {
    images.insert(quarter_turn(cell));
  }
  return images == cells;
}

CellSet walkable_from(Cell origin, const CellSet& ground) {
  CellSet reached{origin};
  for (int step = 0; step < whole_board.size(); ++step) {
    reached = reached.spread() & ground;
  }
  return reached;
}

TEST(ExpeditionIsland, LooksTheSameFromEveryFortUntilTheLastRound) {
  for_each_island(islands_tried / 4, [](Scene scene) {
    const Position& position = scene.position;
    constexpr std::array clockwise{red, brown, green, yellow, red};
    for (int side = 0; side < dino_count; ++side) {
      const Territory& own = position.island.territories[clockwise[side]];
      EXPECT_EQ(
          position.island.territories[clockwise[side + 1]],
          (Territory{quarter_turn(own.start), quarter_turn(own.egg), quarter_turn(own.fort)}));
    }
    while (position.mover) {
      for (const CellSet& cells : {rocks_of(position.island), position.boxes, position.fruit,
                                   position.lava, cracks_due(position, last_round)}) {
        EXPECT_TRUE(looks_alike_from_every_side(cells)) << "round " << position.round;
      }
      scene.play("wait wait wait wait");
    }
  });
}

TEST(ExpeditionIsland, HoldsWhatTheRulesListAndNoTwoThingsShareACell) {
  for_each_island(islands_tried, [](const Scene& scene) {
    const Position& position = scene.position;
    const Territory& own = position.island.territories[red];
    const CellSet rocks = rocks_of(position.island);
    EXPECT_EQ(position.boxes.size(), 8);
    EXPECT_EQ(position.fruit.size(), 24);
    EXPECT_LE(position.island.craters.size(), 16);
    EXPECT_TRUE((rocks & beach).empty());
    EXPECT_TRUE(ring(own.fort, 7, 8).contains(own.egg));
    const CellSet all = rocks | position.boxes | position.fruit | twins(own.start) |
                        twins(own.egg) | twins(own.fort);
    EXPECT_EQ(all.size(), rocks.size() + 8 + 24 + 3 * dino_count);
  });
}

TEST(ExpeditionIsland, EveryDinoCanWalkToItsEggItsFortAndEveryPrize) {
  for_each_island(islands_tried, [](const Scene& scene) {
    const Position& position = scene.position;
    for (Seat seat = 0; seat < dino_count; ++seat) {
      const Territory& own = position.island.territories[seat];
      const CellSet wanted = position.boxes | position.fruit | CellSet{own.egg, own.fort};
      const CellSet reached = walkable_from(own.start, whole_board - walls_for(position, seat));
      EXPECT_TRUE((wanted - reached).empty()) << "seat " << seat;
    }
  });
}

TEST(ExpeditionIsland, HardlyEverRepeats) {
  std::set<std::string> pictures;
  for_each_island(islands_tried,
                  [&](const Scene& scene) { pictures.insert(picture_of(scene.position)); });
  EXPECT_EQ(std::ssize(pictures), islands_tried);
}

TEST(ExpeditionLuck, LavaComesOnlyInlandAndAfterTwoRoundsOfWarning) {
  for_each_island(islands_tried / 4, [](Scene scene) {
    const Position& position = scene.position;
    const CellSet eggs = uncollected_eggs(position);
    while (position.mover) {
      const CellSet foretold = position.lava | cracks_due(position, position.round + 1);
      scene.play("wait wait wait wait  wait wait wait wait");
      EXPECT_TRUE(position.lava == foretold) << "round " << position.round;
    }
    EXPECT_FALSE(position.lava.empty());
    EXPECT_TRUE((position.lava & (beach | eggs | rocks_of(position.island))).empty());
  });
}

TEST(ExpeditionLuck, NoBoxHurts) {
  for_each_island(islands_tried, [](const Scene& scene) {
    for (const Cell box : scene.position.boxes) {
      EXPECT_GT(surprise_points.at(static_cast<int>(scene.contents.at(box))), 0);
    }
  });
}

TEST(ExpeditionLuck, ADinoThatHeadsForHomeGetsThereWithRoundsToSpare) {
  for_each_island(islands_tried, [](Scene scene) {
    Position& position = scene.position;
    // The rivals are home already, so that only the island and its lava are in the way.
    for (const Seat rival : {brown, yellow, green}) {
      scene.dino(rival) = {.cell = position.island.territories[rival].fort, .has_egg = true};
    }
    while (position.mover) {
      scene.play(Rules::notate(quickest_actions(position, red).front()));
    }
    EXPECT_TRUE(is_home(position, red));
    EXPECT_LE(position.round, last_round - 3);
  });
}

}  // namespace
}  // namespace tabuleiro::dino::expedition
