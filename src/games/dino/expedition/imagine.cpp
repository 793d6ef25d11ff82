#include "games/dino/expedition/lava.hpp"
#include "games/dino/expedition/rules.hpp"
#include "games/dino/reading.hpp"

namespace tabuleiro::dino::expedition {

namespace {

Cell read_cell_of(const JsonField& field, const CellSet& area, std::string_view complaint) {
  const Cell cell = read_cell(field);
  field.expect(area.contains(cell), complaint);
  return cell;
}

CellSet read_free_cells(const JsonField& field, const CellSet& free) {
  CellSet cells;
  for (const JsonField& item : field.items()) {
    cells.insert(read_cell_of(item, free, "is not a free cell"));
  }
  return cells;
}

/// From Red's quarter. Whoever asks for a guess checks that it shows the rest of the view.
Island read_island(const JsonField& view) {
  const JsonField own = view["dinos"].items(dino_count)[red];
  const JsonField trail = view["trails"].items(volcano_count)[red];
  const std::vector<JsonField> cells = trail.items();
  trail.expect(!cells.empty(), "has no volcano");
  const Cell egg = read_cell_of(own["egg"], inland, "is not inland");
  const Cell volcano = read_cell_of(cells[0], inland - twins(egg), "is not a free cell inland");
  Island island = bare_island(read_cell(own["start"]), egg, volcano);
  for (const Cell crater : read_free_cells(view["craters"], inland - twins(egg) - twins(volcano))) {
    island.craters = island.craters | twins(crater);
  }
  return island;
}

void read_course(const JsonField& view, Position& position) {
  std::vector<JsonField> cells = view["trails"].items()[red].items();
  const JsonField cracks = view["expedition"]["cracks"];
  for (const JsonField& crack : cracks.items()) {
    if (read_cell(crack["volcano"]) == position.island.volcanoes[red]) {
      cells.push_back(crack["cell"]);
    }
  }
  position.course = Trail(position.island.volcanoes[red]);
  for (const JsonField& field : std::span(cells).subspan(1)) {
    field.expect(is_crack_owed(position), "is too much lava for this round");
    position.course.extend(
        read_cell_of(field, course_outlets(position), "is not where lava can flow"));
  }
  cracks.expect(!is_crack_owed(position), "is too short for this round");
  for (const Cell cell : flowed(position).subspan(1)) {
    position.lava = position.lava | twins(cell);
  }
}

/// Returns the cells that the dinos stand on.
CellSet read_herd(const JsonField& field, Position& position) {
  const std::vector<JsonField> dinos = field.items(dino_count);
  for (Seat seat = 0; seat < dino_count; ++seat) {
    position.dinos[seat] = read_dino(dinos[seat]);
    dinos[seat].expect(position.dinos[seat].is_alive(), "cannot die on an expedition");
  }
  CellSet taken;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    const CellSet free = whole_board - walls_for(position, seat) - taken;
    taken.insert(read_cell_of(dinos[seat]["cell"], free, "is closed to this dino"));
  }
  return taken;
}

Position read_standing(const Sighting& seen) {
  const JsonField& view = seen.view;
  const Progress progress = read_progress(seen);
  Position position{.island = read_island(view), .round = progress.round};
  read_course(view, position);
  const CellSet herd = read_herd(view["dinos"], position);
  const CellSet free = whole_board - rocks_of(position.island) - twins(red_fort) -
                       twins(position.island.territories[red].egg) - position.lava - herd;
  position.boxes = read_free_cells(view["boxes"], free);
  position.fruit = read_free_cells(view["expedition"]["fruit"], free - position.boxes);
  position.mover = first_out_from(position, progress.next_seat);
  return position;
}

Events read_turn(const Sighting& seen, const Island& island) {
  const JsonField field = seen.view["last"];
  Events events{read_last_turn(seen, island.volcanoes)};
  events.ate_fruit = field["ate_fruit"].flag();
  events.entered_lava = field["entered_lava"].flag();
  if (const std::optional<JsonField> bump = field.find("bump")) {
    events.bump = {read_seat((*bump)["seat"]), read_cell((*bump)["from"]),
                   read_cell((*bump)["to"])};
  }
  for (const JsonField& caught : field["caught"].items()) {
    events.caught[read_seat(caught["seat"])] =
        caught["spent_star"].flag() ? Burn::spent_star : Burn::lost_points;
  }
  return events;
}

}  // namespace

State imagine(const Sighting& seen, Chance& chance) {
  const Position position = read_standing(seen);
  State state{{.position = position}, BoxContents::fill(position.boxes, surprise_kinds, chance)};
  if (!seen.log.empty()) {
    state.last = read_turn(seen, position.island);
  }
  return state;
}

}  // namespace tabuleiro::dino::expedition
