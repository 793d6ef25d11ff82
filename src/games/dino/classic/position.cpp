#include "games/dino/classic/position.hpp"

#include <algorithm>

namespace tabuleiro::dino::classic {

Position opening_position() {
  Position position;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    position.dinos[seat].cell = territories[seat].start;
  }
  for (int volcano = 0; volcano < volcano_count; ++volcano) {
    position.trails[volcano] = Trail(volcanoes[volcano]);
  }
  return position;
}

int egg_value(int round) {
  return std::max(0, 100 - 10 * (round - 1));
}

std::optional<Seat> first_alive_from(const Position& position, Seat first) {
  for (Seat seat = first; seat < dino_count; ++seat) {
    if (position.dinos[seat].is_alive()) {
      return seat;
    }
  }
  return std::nullopt;
}

CellSet dino_cells(const Position& position) {
  CellSet cells;
  for (const Dino& dino : position.dinos) {
    if (dino.is_alive()) {
      cells.insert(dino.cell);
    }
  }
  return cells;
}

CellSet uncollected_eggs(const Position& position) {
  CellSet cells;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    if (!position.dinos[seat].has_egg) {
      cells.insert(territories[seat].egg);
    }
  }
  return cells;
}

bool must_capture(const Position& position, Seat seat) {
  return is_on_egg(position.dinos[seat], territories[seat]);
}

bool is_home(const Position& position, Seat seat) {
  return dino::is_home(position.dinos[seat], territories[seat]);
}

SeatSet leaders_at_home(const Position& position) {
  return dino::leaders_at_home(position.dinos, territories);
}

CellSet step_targets(const Position& position, Seat seat) {
  return neighbours(position.dinos[seat].cell) - volcanoes - position.craters -
         dino_cells(position);
}

std::vector<Action> actions_for(const Position& position, Seat seat) {
  if (must_capture(position, seat)) {
    return {Action::capture};
  }
  std::vector<Action> actions;
  for (const Cell target : step_targets(position, seat)) {
    actions.push_back(step_towards(position.dinos[seat].cell, target));
  }
  actions.push_back(Action::wait);
  return actions;
}

}  // namespace tabuleiro::dino::classic
