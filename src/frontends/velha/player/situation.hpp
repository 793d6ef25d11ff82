#pragma once

#include <string>

#include <boost/describe/enum.hpp>

#include "base/enum_names.hpp"
#include "games/velha/board.hpp"

namespace tabuleiro::velha_player {

using velha::Cell;

// The enumerators are the protocols' own words: `name_of` and `enum_named` convert them.

// NOLINTNEXTLINE(readability-identifier-naming)
enum class Mark { X, O };
BOOST_DESCRIBE_ENUM(Mark, X, O)

enum class Status { aguarde, jogue, ganhou, perdeu, empate, wo };
BOOST_DESCRIBE_ENUM(Status, aguarde, jogue, ganhou, perdeu, empate, wo)

constexpr Mark other(Mark mark) {
  return mark == Mark::X ? Mark::O : Mark::X;
}

constexpr bool is_final(Status status) {
  return status != Status::aguarde && status != Status::jogue;
}

/// A networked game as one of its players knows it. Either mark may have moved first.
struct Situation {
  Mark mark = Mark::X;
  Status status = Status::aguarde;
  /// The cells that hold X, then those that hold O.
  std::array<CellSet, 2> cells{};
  /// What the protocol calls this player, such as "X1"; empty if it gives no names.
  std::string name;

  CellSet cells_of(Mark owner) const { return cells[owner == Mark::X ? 0 : 1]; }
  CellSet empty_cells() const { return velha::Board{cells}.empty_cells(); }
  bool is_board_empty() const { return (cells[0] | cells[1]) == 0; }
  /// False for any number that is not a cell.
  bool is_free(int index) const {
    return index >= 0 && index < velha::cell_count && (empty_cells() & only_cell(index)) != 0;
  }

  bool operator==(const Situation&) const = default;
};

}  // namespace tabuleiro::velha_player
