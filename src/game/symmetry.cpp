#include "game/symmetry.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace tabuleiro::inline game {

Symmetries::Symmetries(Symmetry symmetry, int rows, int columns)
    : images_(symmetry == Symmetry::square ? 8 : 2) {
  for (Orientation way = 0; way < count(); ++way) {
    for (int cell = 0; cell < rows * columns; ++cell) {
      const int column = (way & 1U) != 0 ? columns - 1 - cell % columns : cell % columns;
      const int row = (way & 2U) != 0 ? rows - 1 - cell / columns : cell / columns;
      images_[way][cell] = static_cast<std::uint8_t>((way & 4U) != 0 ? column * columns + row
                                                                     : row * columns + column);
    }
  }
}

Symmetries::Symmetries(const Analyst& analyst)
    : Symmetries(analyst.info().symmetry, analyst.replay({}).value().front().view) {}

CellSet Symmetries::turn(CellSet cells, Orientation way) const {
  const std::uint8_t* places = images_[way].data();
  CellSet image = 0;
  for (; cells != 0; cells &= cells - 1) {
    image |= only_cell(places[std::countr_zero(cells)]);
  }
  return image;
}

Shape Symmetries::shape_of(const GridView& view) const {
  const CellSet own = view.pieces[*view.mover];
  const CellSet opposing = view.pieces[opponent_of(*view.mover)];
  Shape least{{own, opposing}, 1};
  for (Orientation way = 1; way < count(); ++way) {
    const CellSet own_image = turn(own, way);
    if (own_image > least.pieces[0]) {
      continue;
    }
    const std::array image{own_image, turn(opposing, way)};
    if (image < least.pieces) {
      least = {image, 1U << way};
    } else if (image == least.pieces) {
      least.orientations |= 1U << way;
    }
  }
  return least;
}

int Symmetries::cell_in(const Shape& shape, int cell) const {
  int lowest = std::numeric_limits<int>::max();
  for (Orientation way = 0; way < count(); ++way) {
    if (shape.is_reached_by(way)) {
      lowest = std::min(lowest, turn_cell(cell, way));
    }
  }
  return lowest;
}

}  // namespace tabuleiro::inline game
