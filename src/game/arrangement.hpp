#pragma once

#include "game/grid_view.hpp"
#include "game/transcript.hpp"

// How every grid game writes a set-up board: each cell, row by row from the top left, as X for the
// first seat, O for the second or - for nobody; then a blank and the side to move.

namespace tabuleiro::inline game {

struct GridSize {
  int rows = 0;
  int columns = 0;
};

/// Pieces on a grid, which the rules have not judged yet.
struct Arrangement {
  /// By seat.
  std::array<CellSet, 2> pieces{};
  Seat turn = 0;

  bool operator==(const Arrangement&) const = default;
};

std::string write_arrangement(const Arrangement& arrangement, GridSize size);

struct LeadingArrangement {
  Arrangement arrangement;
  /// What follows the side to move.
  std::string_view rest;
};

/// Nothing unless `simple`, which went through `simplify`, starts with a whole board of that size.
/// A dot is an empty cell too, and blanks or a slash may part the rows.
std::optional<LeadingArrangement> leading_arrangement(std::string_view simple, GridSize size);

/// A whole text, in which `flaw_of` finds nothing wrong. An empty one is an empty grid.
Reading<Arrangement> read_arrangement(std::string_view text, GridSize size,
                                      std::optional<Flaw> (*flaw_of)(const Arrangement&));

/// What is wrong in a game where the seats add a piece each in turn, until one has a line.
std::optional<Flaw> flaw_in_turns(const Arrangement& arrangement, std::array<bool, 2> has_line);

}  // namespace tabuleiro::inline game
