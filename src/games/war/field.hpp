#pragma once

#include <array>
#include <optional>

#include "games/war/battle.hpp"
#include "games/war/piece_set.hpp"

namespace tabuleiro::war {

inline constexpr int most_pieces = 2 * hand_size;

/// Where the pieces of a battle stand, and what an idle piece makes of that.
/// Pieces are numbered as in a `Timeline`.
class Field {
public:
  struct Piece {
    /// Without what a star adds.
    const Figures* figures = nullptr;
    Seat side = blue;
    Cell cell;
    /// Meaningful while the piece is stepping.
    Cell reserved;
    std::optional<Cell> previous;
  };

  Field(const FigureTable& figures, const Armies& armies);

  const Piece& operator[](int piece) const { return pieces_[piece]; }
  PieceSet standing(Seat side) const { return standing_[side]; }
  PieceSet standing() const { return standing_[blue] | standing_[red]; }
  PieceSet stepping() const { return stepping_; }

  bool is_in_range(int piece, Cell cell) const {
    const int range = pieces_[piece].figures->range;
    return distance_squared(pieces_[piece].cell, cell) <= range * range;
  }

  /// Ties go to the smallest depth as `piece` sees it, then to the lowest row.
  int nearest_enemy(int piece) const {
    return nearest_of(piece, standing_[opponent_of(pieces_[piece].side)]);
  }
  /// Likewise, among `others`, which must not be empty.
  int nearest_of(int piece, PieceSet others) const;
  /// The friends of `piece` on the eight cells around it.
  PieceSet friends_around(int piece) const;
  /// The first friend of `target` on the two cells behind it, as `attacker` sees it.
  std::optional<int> friend_behind(int target, int attacker) const;
  /// The free cell nearest to the row of `piece`, in the farthest column that has one.
  Cell landing_of(int piece) const;
  /// Whether an enemy has reserved a cell in range.
  bool must_hold(int piece) const;
  /// The first free neighbour, other than the previous cell, in the rule book's order.
  std::optional<Cell> step_towards(int piece, Cell goal) const;
  /// Lower numbers choose first. Only enemies on mirror cells tie.
  int turn_to_choose(int piece) const;

  void reserve(int piece, Cell cell);
  void arrive(int piece);
  void forget_previous(int piece) { pieces_[piece].previous.reset(); }
  void remove(int piece);

private:
  bool is_free(Cell cell) const { return is_on_board(cell) && !taken_[cell.x][cell.y]; }
  void set_taken(Cell cell, bool taken) { taken_[cell.x][cell.y] = taken; }

  std::array<Piece, most_pieces> pieces_{};
  BySide<PieceSet> standing_{};
  PieceSet stepping_;
  /// Occupied or reserved.
  std::array<std::array<bool, board_size>, board_size> taken_{};
};

}  // namespace tabuleiro::war
