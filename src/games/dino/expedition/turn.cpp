#include "games/dino/expedition/turn.hpp"

#include <utility>

#include "games/dino/expedition/lava.hpp"

namespace tabuleiro::dino::expedition {

namespace {

Burn burn(Dino& dino) {
  if (std::exchange(dino.has_star, false)) {
    return Burn::spent_star;
  }
  dino.box_points -= burn_points;
  return Burn::lost_points;
}

void push(Position& position, const Bump& bump, Events& events) {
  Dino& rival = position.dinos[bump.seat];
  rival.cell = bump.to;
  rival.box_points -= bump_points;
  position.dinos[events.seat].box_points += bump_points;
  events.bump = bump;
}

void walk(Position& position, Cell cell, const BoxContents& contents, Events& events) {
  Dino& dino = position.dinos[events.seat];
  dino.cell = cell;
  events.to = cell;
  if (position.lava.contains(cell)) {
    events.entered_lava = true;
    events.spent_star = burn(dino) == Burn::spent_star;
  } else if (position.fruit.contains(cell)) {
    position.fruit.erase(cell);
    events.ate_fruit = true;
    dino.box_points += fruit_points;
  } else if (position.boxes.contains(cell)) {
    position.boxes.erase(cell);
    const Surprise surprise = contents.at(cell);
    events.surprise = surprise;
    dino.box_points += surprise_points.at(static_cast<int>(surprise));
    dino.has_star = dino.has_star || surprise == Surprise::star;
  } else if (is_home(position, events.seat)) {
    dino.egg_points = egg_value(position.round);
  }
}

void fill_crack(Position& position, Cell crack, Events& events) {
  const CellSet cells = twins(crack);
  position.lava = position.lava | cells;
  position.boxes = position.boxes - cells;
  position.fruit = position.fruit - cells;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    events.eruptions[seat] = turned(crack, seat);
    if (cells.contains(position.dinos[seat].cell)) {
      events.caught[seat] = burn(position.dinos[seat]);
    }
  }
}

/// Leaves the position without a mover when the game is over.
void close_round(Position& position, Chance& chance, Events& events) {
  position.mover = position.round < last_round ? first_out_from(position, red) : std::nullopt;
  if (!position.mover) {
    return;
  }
  for (const Crack& crack : cracks_of(position)) {
    if (crack.round == position.round) {
      fill_crack(position, crack.cell, events);
    }
  }
  ++position.round;
  open_cracks(position, chance);
}

}  // namespace

Events take_turn(Position& position, Action action, const BoxContents& contents, Chance& chance) {
  const Seat seat = position.mover.value();
  const Dino before = position.dinos[seat];
  Events events{{.seat = seat, .action = action, .from = before.cell, .to = before.cell}};

  if (action == Action::capture) {
    position.dinos[seat].has_egg = true;
  } else if (is_step(action)) {
    const Cell target = destination(before.cell, action);
    if (const std::optional<Bump> bump = bump_at(position, seat, target)) {
      push(position, *bump, events);
    } else {
      walk(position, target, contents, events);
    }
  }
  events.points = position.dinos[seat].points() - before.points();

  position.mover = first_out_from(position, seat + 1);
  if (!position.mover) {
    close_round(position, chance, events);
  }
  return events;
}

}  // namespace tabuleiro::dino::expedition
