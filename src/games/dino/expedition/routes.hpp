#pragma once

#include "games/dino/expedition/position.hpp"

namespace tabuleiro::dino::expedition {

template <class Value>
class ByCell {
public:
  ByCell() = default;
  explicit ByCell(Value everywhere) { values_.fill(everywhere); }

  Value& operator[](Cell cell) { return values_[cell.row * board_size + cell.column]; }
  const Value& operator[](Cell cell) const { return values_[cell.row * board_size + cell.column]; }

private:
  std::array<Value, board_size * board_size> values_{};
};

/// How far a dino is from home, from anywhere, if it picks nothing up and meets nobody.
class Routes {
public:
  Routes(const Position& position, Seat seat);

  /// The turns to go, with Capture. Lava and cracks count as the turns that a burn is worth.
  int turns_left(Cell cell, bool has_egg) const {
    return has_egg ? to_fort_[cell] : to_egg_[cell] + 1 + to_fort_[egg_];
  }

private:
  Cell egg_;
  ByCell<int> to_egg_;
  ByCell<int> to_fort_;
};

/// The actions that lead to the egg and home soonest, by `Routes`. None is a bump.
std::vector<Action> quickest_actions(const Position& position, Seat seat);

}  // namespace tabuleiro::dino::expedition
