#include "games/dino/classic/turn.hpp"

#include <tuple>

#include "games/dino/classic/lava.hpp"

namespace tabuleiro::dino::classic {
namespace {

void capture_egg(Position& position, TurnEvents& events) {
  Dino& dino = position.dinos[events.seat];
  dino.has_egg = true;
  dino.egg_points = egg_value(position.round);
  events.points = dino.egg_points;
}

/// Lava on `cell` costs the dino its star, or else its life.
void enter(Position& position, Cell cell, TurnEvents& events) {
  Dino& dino = position.dinos[events.seat];
  dino.cell = cell;
  if (!position.lava.contains(cell)) {
    return;
  }
  if (dino.has_star) {
    dino.has_star = false;
    events.spent_star = true;
  } else {
    dino.death = Death::lava;
  }
}

/// The dino's start or, when a rival stands there, the nearest clear cell.
Cell landing_cell(const Position& position, Seat seat) {
  const Territory& own = territories[seat];
  const CellSet occupied = dino_cells(position);
  if (!occupied.contains(own.start)) {
    return own.start;
  }
  const auto remoteness = [&own](Cell cell) {
    return std::tuple(squared_distance(cell, own.start), squared_distance(cell, own.egg), cell);
  };
  // Lava covers at most 116 of the 169 cells, so some are always clear.
  const CellSet clear = whole_board - occupied - position.lava - position.craters - volcanoes -
                        position.boxes - uncollected_eggs(position) - forts;
  Cell nearest = clear.front();
  for (const Cell cell : clear) {
    if (remoteness(cell) < remoteness(nearest)) {
      nearest = cell;
    }
  }
  return nearest;
}

void open_box(Position& position, Surprise surprise, TurnEvents& events) {
  Dino& dino = position.dinos[events.seat];
  position.boxes.erase(dino.cell);
  events.surprise = surprise;
  events.points = points_for(surprise);
  dino.box_points += events.points;
  if (surprise == Surprise::star) {
    dino.has_star = true;
  } else if (surprise == Surprise::meteor) {
    dino.met_meteor = true;
    position.craters.insert(dino.cell);
    events.sent_to = landing_cell(position, events.seat);
    enter(position, *events.sent_to, events);
  }
}

void kill_trapped_dinos(Position& position, TurnEvents& events) {
  for (Seat seat = 0; seat < dino_count; ++seat) {
    Dino& dino = position.dinos[seat];
    if (dino.is_alive() && is_trapped(position, seat, dino)) {
      dino.death = Death::trapped;
      events.trapped.insert(seat);
    }
  }
}

/// Leaves the position without a mover when the game is over.
void end_round(Position& position, Chance& chance, TurnEvents& events) {
  const bool is_anyone_home = !leaders_at_home(position).empty();
  if (is_anyone_home || position.round == last_round || dino_cells(position).empty()) {
    return;
  }
  for (int volcano = 0; volcano < volcano_count; ++volcano) {
    events.eruptions[volcano] = erupt(position, volcano, chance);
  }
  kill_trapped_dinos(position, events);
  position.mover = first_alive_from(position, red);
  if (position.mover) {
    ++position.round;
  }
}

}  // namespace

TurnEvents take_turn(Position& position, Action action, const BoxContents& contents,
                     Chance& chance) {
  const Seat seat = position.mover.value();
  const Cell from = position.dinos[seat].cell;
  TurnEvents events{.seat = seat, .action = action, .from = from, .to = from};

  if (action == Action::capture) {
    capture_egg(position, events);
  } else if (is_step(action)) {
    events.to = destination(from, action);
    enter(position, events.to, events);
    if (position.boxes.contains(events.to)) {
      open_box(position, contents.at(events.to), events);
    }
  }

  position.mover = first_alive_from(position, seat + 1);
  if (!position.mover) {
    end_round(position, chance, events);
  }
  return events;
}

}  // namespace tabuleiro::dino::classic
