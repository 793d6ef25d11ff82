#pragma once

#include <array>
#include <cstdint>

#include <boost/describe/enum.hpp>

#include "games/dino/cell.hpp"

namespace tabuleiro::dino {

/// The names are the notation. North is towards row 0.
enum class Action : std::uint8_t { nw, n, ne, w, e, sw, s, se, capture, wait };
BOOST_DESCRIBE_ENUM(Action, nw, n, ne, w, e, sw, s, se, capture, wait)

constexpr bool is_step(Action action) {
  return action != Action::capture && action != Action::wait;
}

/// Where a step from `from` leads.
constexpr Cell destination(Cell from, Action step) {
  constexpr std::array<Cell, 8> offsets{
      {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
  const Cell offset = offsets[static_cast<int>(step)];
  return {from.row + offset.row, from.column + offset.column};
}

/// The step from `from` to its neighbour `to`.
constexpr Action step_towards(Cell from, Cell to) {
  using enum Action;
  constexpr std::array<std::array<Action, 3>, 3> pad{{{nw, n, ne}, {w, wait, e}, {sw, s, se}}};
  return pad[to.row - from.row + 1][to.column - from.column + 1];
}

}  // namespace tabuleiro::dino
