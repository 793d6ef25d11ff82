#include "games/dino/expedition/lava.hpp"

#include <ranges>

namespace tabuleiro::dino::expedition {

namespace {

/// How many times lava has flowed before `round`.
constexpr int flows_before(int round) {
  return (round - 1) / rounds_per_flow;
}

}  // namespace

std::span<const Cell> flowed(const Position& position) {
  const std::span<const Cell> cells = position.course.cells();
  return cells.first(std::min<std::size_t>(cells.size(), 1 + flows_before(position.round)));
}

std::vector<Crack> cracks_of(const Position& position) {
  const std::span<const Cell> cells = position.course.cells();
  std::vector<Crack> cracks;
  for (std::size_t index = flowed(position).size(); index < cells.size(); ++index) {
    cracks.push_back({cells[index], static_cast<int>(index) * rounds_per_flow});
  }
  return cracks;
}

CellSet cracks_due(const Position& position, int round) {
  CellSet cells;
  for (const Crack& crack : cracks_of(position)) {
    if (crack.round <= round) {
      cells = cells | twins(crack.cell);
    }
  }
  return cells;
}

CellSet course_outlets(const Position& position) {
  CellSet open = inland - position.island.craters - twins(position.island.territories[red].egg);
  for (const Cell cell : position.course.cells()) {
    open = open - twins(cell);
  }
  for (const Cell source : std::views::reverse(position.course.cells())) {
    if (const CellSet outlets = beside(source) & open; !outlets.empty()) {
      return outlets;
    }
  }
  return {};
}

bool is_crack_owed(const Position& position) {
  const int flows = std::min(flows_before(position.round) + cracks_shown, flows_before(last_round));
  return std::ssize(position.course.cells()) <= flows && !course_outlets(position).empty();
}

void open_cracks(Position& position, Chance& chance) {
  while (is_crack_owed(position)) {
    position.course.extend(chance.pick(course_outlets(position)));
  }
}

}  // namespace tabuleiro::dino::expedition
