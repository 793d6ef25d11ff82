#include "games/dino/classic/lava.hpp"

#include <ranges>

namespace tabuleiro::dino::classic {
namespace {

bool is_sealed(const Position& position, Cell cell) {
  return (neighbours(cell) - position.lava - position.craters - volcanoes).empty();
}

}  // namespace

CellSet lava_outlets(const Position& position, int volcano) {
  const CellSet closed = position.lava | volcanoes | dino_cells(position) | forts |
                         uncollected_eggs(position) | position.craters;
  for (const Cell source : std::views::reverse(position.trails[volcano].cells())) {
    const CellSet open = neighbours(source) - closed;
    if (!open.empty()) {
      return open;
    }
  }
  return {};
}

std::optional<Cell> erupt(Position& position, int volcano, Chance& chance) {
  const CellSet outlets = lava_outlets(position, volcano);
  if (outlets.empty()) {
    return std::nullopt;
  }
  const Cell cell = chance.pick(outlets);
  position.lava.insert(cell);
  position.boxes.erase(cell);
  position.trails[volcano].extend(cell);
  return cell;
}

bool is_trapped(const Position& position, Seat seat, const Dino& dino) {
  if (dino.has_star) {
    return false;
  }
  const Cell fort = territories[seat].fort;
  const bool is_by_fort = dino.cell == fort || neighbours(fort).contains(dino.cell);
  return is_sealed(position, dino.cell) || (is_sealed(position, fort) && !is_by_fort);
}

std::optional<Death> foreseen_death(const Position& position, Seat seat, Cell target) {
  Dino moved = position.dinos[seat];
  moved.cell = target;
  if (position.lava.contains(target)) {
    if (!moved.has_star) {
      return Death::lava;
    }
    moved.has_star = false;
  }
  // A box may hold a star or a meteor, and a game that ends this round traps nobody.
  const bool gets_home = moved.has_egg && target == territories[seat].fort;
  const bool is_ending =
      gets_home || position.round == last_round || !leaders_at_home(position).empty();
  if (position.boxes.contains(target) || is_ending || !is_trapped(position, seat, moved)) {
    return std::nullopt;
  }
  return Death::trapped;
}

}  // namespace tabuleiro::dino::classic
