#include "games/dino/expedition/routes.hpp"

#include "games/dino/expedition/lava.hpp"

namespace tabuleiro::dino::expedition {

namespace {

constexpr int turns_per_burn = burn_points / round_points;
constexpr int unreachable = 1000;

/// Floods outwards from `goal`. What lies beyond a hot cell is reached `turns_per_burn` later.
ByCell<int> turns_to(Cell goal, const CellSet& ground, const CellSet& hot) {
  ByCell<int> turns(unreachable);
  std::array<CellSet, turns_per_burn> held_back;
  CellSet left = ground;
  CellSet front{goal};
  for (int turn = 0, idle = 0; !left.empty() && idle <= turns_per_burn; ++turn) {
    for (const Cell cell : front) {
      turns[cell] = turn;
    }
    left = left - front;
    idle = front.empty() ? idle + 1 : 0;
    CellSet& slot = held_back[turn % turns_per_burn];
    const CellSet sources = (front - hot) | slot;
    slot = front & hot;
    front = sources.spread() & left;
  }
  return turns;
}

}  // namespace

Routes::Routes(const Position& position, Seat seat) : egg_(position.island.territories[seat].egg) {
  const CellSet ground = whole_board - walls_for(position, seat);
  const CellSet hot = position.lava | cracks_due(position, last_round);
  to_fort_ = turns_to(position.island.territories[seat].fort, ground, hot);
  if (!position.dinos[seat].has_egg) {
    to_egg_ = turns_to(egg_, ground, hot);
  }
}

std::vector<Action> quickest_actions(const Position& position, Seat seat) {
  const Dino& dino = position.dinos[seat];
  const Routes routes(position, seat);
  const CellSet hot = position.lava | cracks_due(position, last_round);
  std::vector<Action> quickest;
  int fewest = unreachable;
  for (const Action action : actions_for(position, seat)) {
    const Cell cell = is_step(action) ? destination(dino.cell, action) : dino.cell;
    if (is_step(action) && bump_at(position, seat, cell)) {
      continue;
    }
    const int turns =
        routes.turns_left(cell, dino.has_egg) + (hot.contains(cell) ? turns_per_burn : 0);
    if (quickest.empty() || turns < fewest) {
      quickest = {action};
      fewest = turns;
    } else if (turns == fewest) {
      quickest.push_back(action);
    }
  }
  return quickest;
}

}  // namespace tabuleiro::dino::expedition
