#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <boost/json/fwd.hpp>

#include "game/seat.hpp"

namespace tabuleiro::inline game {

/// Cells of a grid, a bit each. Cells are numbered row by row from the top left, from 0.
using CellSet = std::uint64_t;

constexpr CellSet only_cell(int cell) {
  return CellSet{1} << cell;
}

/// In ascending order.
std::vector<int> list_cells(CellSet cells);

/// What everyone sees of a two-player game of pieces on a grid of at most 64 cells.
struct GridView {
  /// A legal action and the cell that it fills.
  struct Target {
    std::string action;
    int cell = 0;

    bool operator==(const Target&) const = default;
  };

  /// A turn that a seat had to let go. It is no action, so it is in no log.
  struct Pass {
    /// How many actions came before it.
    int after = 0;
    Seat seat = 0;

    bool operator==(const Pass&) const = default;
  };

  int rows = 0;
  int columns = 0;
  /// By seat.
  std::array<CellSet, 2> pieces{};
  /// Nothing once the game is over.
  std::optional<Seat> mover;
  std::vector<Target> targets;
  /// The cell filled last.
  std::optional<int> last;
  /// The cells that the last action turned over.
  CellSet flipped = 0;
  /// The winning lines, each from its lowest cell to its highest.
  std::vector<std::vector<int>> lines;
  /// The seat that had to pass after the last action.
  std::optional<Seat> passed;
  /// Every pass so far, in order.
  std::vector<Pass> passes;

  /// Nothing for an empty cell.
  std::optional<Seat> owner_of(int cell) const;

  bool operator==(const GridView&) const = default;
};

/// Every straight run of `length` or more of one seat's pieces through the cell filled last.
std::vector<std::vector<int>> lines_through_last(const GridView& view, int length);

/// The shape that web/openapi describes.
boost::json::value grid_json(const GridView& view);

}  // namespace tabuleiro::inline game
