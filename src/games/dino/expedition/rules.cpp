#include "games/dino/expedition/rules.hpp"

#include "games/dino/expedition/lava.hpp"

namespace tabuleiro::dino::expedition {

State start(Chance& chance) {
  const auto [island, boxes, fruit] = draw_island(chance);
  Position position{
      .island = island, .course = Trail(island.volcanoes[red]), .boxes = boxes, .fruit = fruit};
  for (Seat seat = 0; seat < dino_count; ++seat) {
    position.dinos[seat].cell = island.territories[seat].start;
  }
  open_cracks(position, chance);
  return {{.position = position}, BoxContents::fill(boxes, surprise_kinds, chance)};
}

}  // namespace tabuleiro::dino::expedition
