#include <algorithm>

#include "games/dino/rules.hpp"

namespace tabuleiro::dino {
namespace {

/// Far more than a dino can win or lose.
constexpr int most_points = 10'000;

Cell read_cell(const JsonField& field) {
  const int number = field.number(0, board_size * board_size - 1);
  return {number / board_size, number % board_size};
}

Seat read_seat(const JsonField& field) {
  return field.number(0, dino_count - 1);
}

int read_points(const JsonField& field) {
  return field.number(-most_points, most_points);
}

CellSet read_box_sites(const JsonField& field, CellSet free) {
  CellSet sites;
  for (const JsonField& item : field.items()) {
    const Cell cell = read_cell(item);
    item.expect((box_sites & free).contains(cell), "is not a free site of a box");
    sites.insert(cell);
  }
  return sites;
}

Dino read_dino(const JsonField& field) {
  const int box_points = read_points(field["box_points"]);
  Dino dino{.cell = read_cell(field["cell"]),
            .egg_points = read_points(field["points"]) - box_points,
            .box_points = box_points,
            .has_egg = field["has_egg"].flag(),
            .has_star = field["has_star"].flag(),
            .met_meteor = field["met_meteor"].flag()};
  if (const std::optional<JsonField> death = field.find("death")) {
    dino.death = death->named<Death>();
  }
  return dino;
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

/// Seats act in ascending order, so a round begins wherever the log's seats do not ascend.
int rounds_begun(const std::vector<SeatedAction>& log) {
  int rounds = 0;
  Seat previous = dino_count;
  for (const SeatedAction& logged : log) {
    rounds += logged.seat <= previous ? 1 : 0;
    previous = logged.seat;
  }
  return rounds;
}

Position read_position(const Sighting& seen) {
  const JsonField& view = seen.view;
  Position position = opening_position();
  const int rounds = rounds_begun(seen.log);
  position.round = view["round"].number(1, last_round);
  view["round"].expect(position.round == rounds || position.round == rounds + 1,
                       "is not the round that the log leads to");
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
  const bool opens_round = position.round > rounds;
  position.mover = first_alive_from(position, opens_round ? red : seen.log.back().seat + 1);
  return position;
}

TurnEvents read_events(const JsonField& field) {
  TurnEvents events{.seat = read_seat(field["seat"]),
                    .action = field["action"].named<Action>(),
                    .from = read_cell(field["from"]),
                    .to = read_cell(field["to"]),
                    .points = read_points(field["points"]),
                    .spent_star = field["spent_star"].flag()};
  if (const std::optional<JsonField> surprise = field.find("surprise")) {
    events.surprise = surprise->named<Surprise>();
  }
  if (const std::optional<JsonField> sent_to = field.find("sent_to")) {
    events.sent_to = read_cell(*sent_to);
  }
  for (const JsonField& eruption : field["eruptions"].items()) {
    for (int volcano = 0; volcano < volcano_count; ++volcano) {
      if (volcanoes[volcano] == read_cell(eruption["volcano"])) {
        events.eruptions[volcano] = read_cell(eruption["cell"]);
      }
    }
  }
  for (const JsonField& seat : field["trapped"].items()) {
    events.trapped.insert(read_seat(seat));
  }
  return events;
}

}  // namespace

Guesswork<Rules::State> Rules::imagine(const Sighting& seen, Chance& chance) {
  // Each box is filled on its own, so the opened ones tell nothing of the others.
  State state{.position = read_position(seen), .contents = BoxContents::fill(chance)};
  if (!seen.log.empty()) {
    const JsonField last = seen.view["last"];
    state.last = read_events(last);
    last.expect(state.last->seat == seen.log.back().seat &&
                    notate(state.last->action) == seen.log.back().action,
                "is not the log's last action");
  }
  return {state, seen.log.size()};
}

}  // namespace tabuleiro::dino
