#include "games/war/field.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace tabuleiro::war {

Field::Field(const FigureTable& figures, const Armies& armies) {
  int piece = 0;
  for (const Seat side : sides) {
    for (const Placement& placement : armies[side]) {
      pieces_[piece] = {&figures[placement.kind], side, placement.cell};
      standing_[side].insert(piece++);
      set_taken(placement.cell, true);
    }
  }
}

int Field::nearest_of(int piece, PieceSet others) const {
  const Piece& chooser = pieces_[piece];
  // Distance, depth, row and number as the digits of one integer, whose minimum needs no branch.
  int least = std::numeric_limits<int>::max();
  for (const int other : others) {
    const Cell cell = pieces_[other].cell;
    const int tie_break = depth(chooser.side, cell) * board_size + cell.y;
    const int rank = distance_squared(chooser.cell, cell) * board_size * board_size + tie_break;
    least = std::min(least, rank * most_pieces + other);
  }
  return least % most_pieces;
}

PieceSet Field::friends_around(int piece) const {
  PieceSet around;
  for (const int other : standing_[pieces_[piece].side].without(piece)) {
    if (distance_squared(pieces_[piece].cell, pieces_[other].cell) <= 2) {
      around.insert(other);
    }
  }
  return around;
}

std::optional<int> Field::friend_behind(int target, int attacker) const {
  const auto [x, y] = pieces_[target].cell;
  const int dx = std::clamp(x - pieces_[attacker].cell.x, -1, 1);
  const int dy = std::clamp(y - pieces_[attacker].cell.y, -1, 1);
  for (const Cell cell : {Cell{x + dx, y + dy}, Cell{x + 2 * dx, y + 2 * dy}}) {
    for (const int other : standing_[pieces_[target].side]) {
      if (pieces_[other].cell == cell) {
        return other;
      }
    }
  }
  return std::nullopt;
}

Cell Field::landing_of(int piece) const {
  const Piece& flier = pieces_[piece];
  // Two columns hold more cells than a battle has pieces.
  for (int column = board_size - 1;; --column) {
    for (int away = 0; away < board_size; ++away) {
      for (const int y : {flier.cell.y - away, flier.cell.y + away}) {
        if (const Cell cell = cell_at_depth(flier.side, column, y); is_free(cell)) {
          return cell;
        }
      }
    }
  }
}

bool Field::must_hold(int piece) const {
  for (const int enemy : standing_[opponent_of(pieces_[piece].side)] & stepping_) {
    if (is_in_range(piece, pieces_[enemy].reserved)) {
      return true;
    }
  }
  return false;
}

std::optional<Cell> Field::step_towards(int piece, Cell goal) const {
  const Piece& walker = pieces_[piece];
  const auto [x, y] = walker.cell;
  const int dx = goal.x - x;
  const int dy = goal.y - y;
  const int sideways = dx > 0 ? 1 : -1;
  const int h = dx == 0 ? forward(walker.side) : sideways;
  const int v = dy >= 0 ? 1 : -1;

  using Neighbours = std::array<Cell, 4>;
  const Neighbours tried = std::abs(dx) > std::abs(dy)
                               ? Neighbours{{{x + h, y}, {x, y + v}, {x, y - v}, {x - h, y}}}
                               : Neighbours{{{x, y + v}, {x + h, y}, {x - h, y}, {x, y - v}}};
  for (const Cell cell : tried) {
    if (is_free(cell) && cell != walker.previous) {
      return cell;
    }
  }
  return std::nullopt;
}

int Field::turn_to_choose(int piece) const {
  const Piece& chooser = pieces_[piece];
  return chooser.cell.y - depth(chooser.side, chooser.cell) * board_size;
}

void Field::reserve(int piece, Cell cell) {
  pieces_[piece].reserved = cell;
  set_taken(cell, true);
  stepping_.insert(piece);
}

void Field::arrive(int piece) {
  Piece& walker = pieces_[piece];
  set_taken(walker.cell, false);
  walker.previous = walker.cell;
  walker.cell = walker.reserved;
  stepping_.erase(piece);
}

void Field::remove(int piece) {
  const Piece& fallen = pieces_[piece];
  set_taken(fallen.cell, false);
  if (stepping_.contains(piece)) {
    set_taken(fallen.reserved, false);
    stepping_.erase(piece);
  }
  standing_[fallen.side].erase(piece);
}

}  // namespace tabuleiro::war
