#include <cstdlib>
#include <tuple>

#include "games/dino/classic/strategies.hpp"

namespace tabuleiro::dino::classic {
namespace {

Cell goal_of(const Position& position, Seat seat) {
  return position.dinos[seat].has_egg ? territories[seat].fort : territories[seat].egg;
}

/// A dino gambles on boxes until it leads every rival that a meteor has not set back.
bool wants_box(const Position& position, Seat seat) {
  for (Seat other = 0; other < dino_count; ++other) {
    const Dino& rival = position.dinos[other];
    if (other != seat && rival.is_alive() && !rival.met_meteor &&
        rival.box_points >= position.dinos[seat].box_points) {
      return true;
    }
  }
  return false;
}

}  // namespace

CellSet steps_on_shortest_routes(const Position& position, Seat seat) {
  const bool has_star = position.dinos[seat].has_star;
  const CellSet ground = whole_board - volcanoes - position.craters - position.lava;
  const CellSet targets = step_targets(position, seat);
  const CellSet onto_ground = targets & ground;
  const CellSet onto_lava = has_star ? targets & position.lava : CellSet{};

  // The cells within some number of steps of the goal, growing by one step each pass.
  CellSet without_star{goal_of(position, seat)};
  CellSet as_equipped = without_star;
  while (true) {
    const CellSet steps = (onto_ground & as_equipped) | (onto_lava & without_star);
    if (!steps.empty()) {
      return steps;
    }
    const CellSet further = (without_star & ground).spread();
    const CellSet further_equipped =
        has_star ? ((as_equipped & ground) | (without_star & position.lava)).spread() : further;
    if (further == without_star && further_equipped == as_equipped) {
      return {};
    }
    without_star = further;
    as_equipped = further_equipped;
  }
}

Action reference_action(const Position& position) {
  const Seat seat = position.mover.value();
  if (must_capture(position, seat)) {
    return Action::capture;
  }
  const Dino& dino = position.dinos[seat];
  const Cell goal = goal_of(position, seat);
  const CellSet steps = steps_on_shortest_routes(position, seat);
  if (steps.empty()) {
    return Action::wait;
  }

  constexpr int middle = board_size / 2;
  const bool prefers_box = wants_box(position, seat);
  const auto drawbacks = [&](Cell cell) {
    return std::tuple(position.lava.contains(cell), position.boxes.contains(cell) != prefers_box,
                      squared_distance(cell, goal), std::abs(cell.row - middle),
                      std::abs(cell.column - middle), cell);
  };
  Cell best = steps.front();
  for (const Cell cell : steps - CellSet{best}) {
    if (drawbacks(cell) < drawbacks(best)) {
      best = cell;
    }
  }
  return step_towards(dino.cell, best);
}

}  // namespace tabuleiro::dino::classic
