#pragma once

#include <array>
#include <vector>

#include "game/analyst.hpp"

namespace tabuleiro::inline game {

/// One way to turn or mirror a board. Its bits, from the lowest, exchange left and right, top and
/// bottom, and then the two axes; so 0 changes nothing.
using Orientation = unsigned;

/// What a position has in common with all its images, whichever colour is to move.
struct Shape {
  /// The mover's and then the opponent's, in the image where that pair is least.
  std::array<CellSet, 2> pieces{};
  /// Each way that turns the position into that image: several if it is symmetric.
  unsigned orientations = 0;

  bool is_reached_by(Orientation way) const { return (orientations >> way & 1U) != 0; }
};

/// The ways to turn one game's board. The archive stores what these give, so they never change.
class Symmetries {
public:
  Symmetries(Symmetry symmetry, int rows, int columns);
  explicit Symmetries(const Analyst& analyst);

  /// Orientations count from 0 to one less than this.
  Orientation count() const { return static_cast<Orientation>(images_.size()); }

  int turn_cell(int cell, Orientation way) const { return images_[way][cell]; }
  CellSet turn(CellSet cells, Orientation way) const;

  /// The game must not be over.
  Shape shape_of(const GridView& view) const;
  /// Where `cell`, of a position with this shape, lies in the least image. Moves that a symmetric
  /// position cannot tell apart get the same answer: the lowest of their cells there.
  int cell_in(const Shape& shape, int cell) const;

private:
  Symmetries(Symmetry symmetry, const GridView& board)
      : Symmetries(symmetry, board.rows, board.columns) {}

  /// By orientation, then by cell.
  std::vector<std::array<std::uint8_t, 64>> images_;
};

}  // namespace tabuleiro::inline game
