#pragma once

#include <algorithm>

#include "game/chance.hpp"
#include "games/dino/pieces.hpp"

namespace tabuleiro::dino::expedition {

/// What stands still during a game. It looks the same from every fort.
struct Island {
  Territories territories;
  /// One for each seat, which is `turned` from Red's.
  Volcanoes volcanoes;
  CellSet craters;

  bool operator==(const Island&) const = default;
};

/// An island, and what lies on it at the start.
struct Landfall {
  Island island;
  CellSet boxes;
  CellSet fruit;
};

inline constexpr Cell centre{board_size / 2, board_size / 2};
inline constexpr Cell red_fort{0, 0};

/// The fewest steps across an empty board.
constexpr int steps_between(Cell from, Cell to) {
  return std::max(
      {from.row - to.row, to.row - from.row, from.column - to.column, to.column - from.column});
}

/// The cells that are `fewest` to `most` steps from `origin`.
constexpr CellSet ring(Cell origin, int fewest, int most) {
  CellSet cells;
  for (const Cell cell : whole_board) {
    if (steps_between(origin, cell) >= fewest && steps_between(origin, cell) <= most) {
      cells.insert(cell);
    }
  }
  return cells;
}

/// The edge of the board, where there is never lava or a crater.
inline constexpr CellSet beach = ring(centre, centre.row, centre.row);
/// Where lava and craters may be. The centre is left out, since it has no three twins.
inline constexpr CellSet inland = ring(centre, 1, centre.row - 1);

/// The cell that is to `seat` what `cell` is to Red.
constexpr Cell turned(Cell cell, Seat seat) {
  constexpr int edge = board_size - 1;
  const std::array<Cell, dino_count> by_seat{{cell,
                                              {cell.column, edge - cell.row},
                                              {edge - cell.column, cell.row},
                                              {edge - cell.row, edge - cell.column}}};
  return by_seat[seat];
}

/// The cell as each of the four seats has it.
constexpr CellSet twins(Cell cell) {
  return {turned(cell, red), turned(cell, brown), turned(cell, yellow), turned(cell, green)};
}

/// The neighbours that share a side with `cell`. Only a line of such cells bars a diagonal step.
CellSet beside(Cell cell);

/// The island with these as Red's start, egg and volcano, and no craters yet.
Island bare_island(Cell start, Cell egg, Cell volcano);
/// The volcanoes and the craters.
CellSet rocks_of(const Island& island);

/// Draws an island on which every dino can walk to every free cell.
Landfall draw_island(Chance& chance);

}  // namespace tabuleiro::dino::expedition
