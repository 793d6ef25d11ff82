#include <algorithm>

#include "games/dino/classic/rules.hpp"
#include "games/dino/reading.hpp"

namespace tabuleiro::dino::classic {
namespace {

CellSet read_box_sites(const JsonField& field, CellSet free) {
  CellSet sites;
  for (const JsonField& item : field.items()) {
    const Cell cell = read_cell(item);
    item.expect((box_sites & free).contains(cell), "is not a free site of a box");
    sites.insert(cell);
  }
  return sites;
}

void read_lava(const JsonField& field, Position& position) {
  const std::vector<JsonField> trails = field.items(volcano_count);
  // When an eruption traps the last dinos, no round follows it.
  const int longest = std::min(position.round + (dino_cells(position).empty() ? 1 : 0), last_round);
  for (int volcano = 0; volcano < volcano_count; ++volcano) {
    const std::vector<JsonField> cells = trails[volcano].items();
    trails[volcano].expect(std::ssize(cells) <= longest, "is too long for this round");
    for (std::size_t index = 1; index < cells.size(); ++index) {
      const Cell cell = read_cell(cells[index]);
      const CellSet reach = (position.lava | volcanoes).spread();
      const CellSet closed = position.lava | volcanoes | forts | uncollected_eggs(position);
      cells[index].expect((reach - closed).contains(cell), "is not where lava can flow");
      position.lava.insert(cell);
      position.trails[volcano].extend(cell);
    }
  }
}

Position read_position(const Sighting& seen) {
  const JsonField& view = seen.view;
  Position position = opening_position();
  const Progress progress = read_progress(seen);
  position.round = progress.round;
  const std::vector<JsonField> dinos = view["dinos"].items(dino_count);
  CellSet taken = volcanoes;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    const Dino dino = read_dino(dinos[seat]);
    position.dinos[seat] = dino;
    if (dino.is_alive()) {
      dinos[seat]["cell"].expect(!taken.contains(dino.cell), "holds a volcano or another dino");
      taken.insert(dino.cell);
    }
  }
  read_lava(view["trails"], position);
  position.craters = read_box_sites(view["craters"], whole_board - position.lava - taken);
  position.boxes =
      read_box_sites(view["boxes"], whole_board - position.lava - taken - position.craters);
  position.mover = first_alive_from(position, progress.next_seat);
  return position;
}

}  // namespace

State imagine(const Sighting& seen, Chance& chance) {
  // Each box is filled on its own, so the opened ones tell nothing of the others.
  State state{{.position = read_position(seen)}, fill_boxes(chance)};
  if (!seen.log.empty()) {
    state.last = read_last_turn(seen, volcano_cells);
  }
  return state;
}

}  // namespace tabuleiro::dino::classic
