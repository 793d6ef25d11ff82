#include "games/dino/expedition/island.hpp"

namespace tabuleiro::dino::expedition {

namespace {

// For each quarter of the island. Stored games depend on these, and on the order of the draws.
constexpr int ridge_count = 2;
constexpr int ridge_length = 2;
constexpr int box_count = 2;
constexpr int fruit_count = 6;

/// Where rocks may be. Every route crosses the middle, so rocks there would jam the dinos.
constexpr CellSet hills = ring(centre, 3, 5);

/// Hands out cells four at a time, each at most once.
class Surveyor {
public:
  explicit Surveyor(Chance& chance) : chance_(chance) {}

  bool has_room(const CellSet& area) const { return !(area & free_).empty(); }

  /// Takes a free cell of `area`, which must have room, and its twins.
  Cell take(const CellSet& area) {
    const Cell cell = chance_.pick(area & free_);
    free_ = free_ - twins(cell);
    return cell;
  }

  CellSet scatter(int count, const CellSet& area) {
    CellSet cells;
    for (int placed = 0; placed < count; ++placed) {
      cells = cells | twins(take(area));
    }
    return cells;
  }

  /// A line of cells in the hills, which is cut short where it has no room.
  CellSet ridge() {
    CellSet cells;
    CellSet area = hills;
    for (int length = 0; length < ridge_length && has_room(area); ++length) {
      const Cell cell = take(area);
      cells = cells | twins(cell);
      area = beside(cell) & hills;
    }
    return cells;
  }

private:
  Chance& chance_;
  CellSet free_ = (inland | beach) - twins(red_fort);
};

Landfall sketch_island(Chance& chance) {
  Surveyor surveyor(chance);
  const Cell start = surveyor.take(ring(centre, 3, 4));
  const Cell egg = surveyor.take(ring(centre, 2, 5) & ring(start, 4, 6) & ring(red_fort, 7, 8));
  const Cell volcano = surveyor.take(ring(centre, 3, 4) - twins(egg).spread());
  Landfall landfall{.island = bare_island(start, egg, volcano)};
  for (int ridge = 0; ridge < ridge_count; ++ridge) {
    landfall.island.craters = landfall.island.craters | surveyor.ridge();
  }
  landfall.boxes = surveyor.scatter(box_count, inland - twins(start).spread());
  landfall.fruit = surveyor.scatter(fruit_count, whole_board);
  return landfall;
}

/// Eggs count as obstacles here, since each is one to three of the dinos.
bool is_in_one_piece(const Island& island) {
  const CellSet eggs = twins(island.territories[red].egg);
  const CellSet ground = whole_board - rocks_of(island) - eggs;
  CellSet reached = beach;
  for (CellSet before; before != reached;) {
    before = reached;
    reached = reached.spread() & ground;
  }
  return reached == ground && (eggs - reached.spread()).empty();
}

}  // namespace

CellSet beside(Cell cell) {
  CellSet cells;
  for (const Cell neighbour : neighbours(cell)) {
    if (squared_distance(cell, neighbour) == 1) {
      cells.insert(neighbour);
    }
  }
  return cells;
}

Island bare_island(Cell start, Cell egg, Cell volcano) {
  Island island;
  for (Seat seat = 0; seat < dino_count; ++seat) {
    island.territories[seat] = {turned(start, seat), turned(egg, seat), turned(red_fort, seat)};
    island.volcanoes[seat] = turned(volcano, seat);
  }
  return island;
}

CellSet rocks_of(const Island& island) {
  return island.craters | twins(island.volcanoes[red]);
}

Landfall draw_island(Chance& chance) {
  Landfall landfall = sketch_island(chance);
  while (!is_in_one_piece(landfall.island)) {
    landfall = sketch_island(chance);
  }
  return landfall;
}

}  // namespace tabuleiro::dino::expedition
