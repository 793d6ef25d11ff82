#include "games/dino/expedition/position.hpp"

#include <algorithm>

namespace tabuleiro::dino::expedition {

namespace {

bool is_empty_cell(const Position& position, Cell cell) {
  if (steps_between(centre, cell) > centre.row) {
    return false;
  }
  const CellSet taken = rocks_of(position.island) | twins(red_fort) | uncollected_eggs(position) |
                        herd_cells(position) | position.lava | position.boxes | position.fruit;
  return !taken.contains(cell);
}

}  // namespace

bool must_capture(const Position& position, Seat seat) {
  return is_on_egg(position.dinos[seat], position.island.territories[seat]);
}

bool is_home(const Position& position, Seat seat) {
  return dino::is_home(position.dinos[seat], position.island.territories[seat]);
}

SeatSet leaders_at_home(const Position& position) {
  return dino::leaders_at_home(position.dinos, position.island.territories);
}

std::optional<Seat> first_out_from(const Position& position, Seat first) {
  for (Seat seat = first; seat < dino_count; ++seat) {
    if (!is_home(position, seat)) {
      return seat;
    }
  }
  return std::nullopt;
}

CellSet herd_cells(const Position& position) {
  CellSet cells;
  for (const Dino& dino : position.dinos) {
    cells.insert(dino.cell);
  }
  return cells;
}

CellSet uncollected_eggs(const Position& position) {
  CellSet cells;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    if (!position.dinos[seat].has_egg) {
      cells.insert(position.island.territories[seat].egg);
    }
  }
  return cells;
}

CellSet walls_for(const Position& position, Seat seat) {
  const Territory& own = position.island.territories[seat];
  return (rocks_of(position.island) | twins(red_fort) | uncollected_eggs(position)) -
         CellSet{own.egg, own.fort};
}

std::optional<Bump> bump_at(const Position& position, Seat seat, Cell target) {
  const auto rival = std::ranges::find(position.dinos, target, &Dino::cell);
  if (rival == position.dinos.end() || rival->points() < position.dinos[seat].points()) {
    return std::nullopt;
  }
  const Cell behind = destination(target, step_towards(position.dinos[seat].cell, target));
  if (!is_empty_cell(position, behind)) {
    return std::nullopt;
  }
  return Bump{static_cast<Seat>(rival - position.dinos.begin()), target, behind};
}

std::vector<Action> actions_for(const Position& position, Seat seat) {
  if (must_capture(position, seat)) {
    return {Action::capture};
  }
  const Cell from = position.dinos[seat].cell;
  const CellSet open = whole_board - walls_for(position, seat) - herd_cells(position);
  std::vector<Action> actions;
  for (const Cell target : neighbours(from)) {
    if (open.contains(target) || bump_at(position, seat, target)) {
      actions.push_back(step_towards(from, target));
    }
  }
  actions.push_back(Action::wait);
  return actions;
}

}  // namespace tabuleiro::dino::expedition
