#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "game/seat.hpp"

namespace tabuleiro::lig4 {

inline constexpr int column_count = 7;
inline constexpr int row_count = 6;
inline constexpr int slot_count = column_count * row_count;
inline constexpr int line_length = 4;

/// From 0, on the left.
struct Column {
  int index = 0;

  bool operator==(const Column&) const = default;
};

inline constexpr std::array<Column, column_count> centre_outwards = {
    {{3}, {2}, {4}, {1}, {5}, {0}, {6}}};

/// A set of slots, column after column, each from the bottom up. A spare bit on top of each column
/// stays clear, so that no line wraps from one column to the next.
using Bitboard = std::uint64_t;

/// How many bits lie between neighbouring slots.
namespace step {
inline constexpr int up = 1;
inline constexpr int right = row_count + 1;
inline constexpr int rising = right + up;
inline constexpr int falling = right - up;
}  // namespace step

/// `height` is 0 at the bottom.
constexpr Bitboard slot_at(Column column, int height) {
  return Bitboard{1} << (column.index * step::right + height);
}

constexpr Bitboard column_slots(Column column) {
  return slot_at(column, row_count) - slot_at(column, 0);
}

constexpr Bitboard row_slots(int height) {
  Bitboard slots = 0;
  for (int index = 0; index < column_count; ++index) {
    slots |= slot_at({index}, height);
  }
  return slots;
}

inline constexpr Bitboard bottom_slots = row_slots(0);
inline constexpr Bitboard all_slots = bottom_slots * column_slots({0});

/// The column of the first of `slots`.
constexpr Column column_of(Bitboard slots) {
  return {std::countr_zero(slots) / step::right};
}

constexpr Bitboard first_of(Bitboard slots) {
  return slots & -slots;
}

constexpr Column mirrored(Column column) {
  return {column_count - 1 - column.index};
}

/// Left for right, spare bits included.
constexpr Bitboard mirrored(Bitboard slots) {
  constexpr Bitboard whole_column = slot_at({1}, 0) - 1;
  Bitboard image = 0;
  for (int index = 0; index < column_count; ++index) {
    image = (image << step::right) | ((slots >> index * step::right) & whole_column);
  }
  return image;
}

// `Bits` is a `Bitboard`, or a vector of them that is worked on all at once.

/// The first slot of every four in one direction that lies within `slots`.
template <class Bits>
constexpr Bits fours_along(Bits slots, int stride) {
  const Bits pairs = slots & (slots >> stride);
  return pairs & (pairs >> 2 * stride);
}

constexpr bool has_four(Bitboard discs) {
  return (fours_along(discs, step::up) | fours_along(discs, step::right) |
          fours_along(discs, step::rising) | fours_along(discs, step::falling)) != 0;
}

/// The slots, empty or not, that make four in one direction with three of `discs`.
template <class Bits>
constexpr Bits completions_along(Bits discs, int stride) {
  const Bits one_behind = discs << stride;
  const Bits two_behind = one_behind & (discs << 2 * stride);
  const Bits one_ahead = discs >> stride;
  const Bits two_ahead = one_ahead & (discs >> 2 * stride);
  return (two_behind & ((discs << 3 * stride) | one_ahead)) |
         (two_ahead & ((discs >> 3 * stride) | one_behind));
}

/// The slots among `empty`, within reach yet or not, that make four with three of `discs`.
template <class Bits>
constexpr Bits threats_of(Bits discs, Bits empty) {
  const Bits on_top = (discs << 1) & (discs << 2) & (discs << 3);
  return empty & (on_top | completions_along(discs, step::right) |
                  completions_along(discs, step::rising) | completions_along(discs, step::falling));
}

/// The lowest empty slot of each column.
template <class Bits>
constexpr Bits landings_of(Bits filled) {
  // Adding a bit at the bottom of a stack carries up to the first empty slot.
  return (filled + bottom_slots) & all_slots;
}

class Board {
public:
  constexpr Board() = default;
  /// The discs of seat 0 and of seat 1, as they stand after some legal play.
  constexpr Board(Bitboard first, Bitboard second)
      : filled_(first | second), mover_(std::popcount(filled_) % 2) {
    movers_discs_ = mover_ == 0 ? first : second;
  }

  constexpr Seat mover() const { return mover_; }

  constexpr Bitboard discs(Seat seat) const {
    return seat == mover_ ? movers_discs_ : movers_discs_ ^ filled_;
  }

  constexpr Bitboard filled() const { return filled_; }
  constexpr int disc_count() const { return std::popcount(filled_); }

  /// Whether the side that moved last has four in a row.
  constexpr bool is_won() const { return has_four(movers_discs_ ^ filled_); }
  constexpr bool is_full() const { return filled_ == all_slots; }
  constexpr bool is_over() const { return is_won() || is_full(); }

  /// The number of discs in `column`.
  constexpr int height(Column column) const {
    return std::popcount(filled_ & column_slots(column));
  }

  /// The slot where a disc dropped in `column` comes to rest; empty for a full column.
  constexpr Bitboard landing(Column column) const { return landings() & column_slots(column); }
  constexpr Bitboard landings() const { return landings_of(filled_); }

  constexpr bool has_room(Column column) const { return landing(column) != 0; }

  /// The empty slots, within reach yet or not, that would give `seat` four in a row.
  constexpr Bitboard threats(Seat seat) const {
    return threats_of(discs(seat), all_slots ^ filled_);
  }

  constexpr Board mirror_image() const { return {mirrored(discs(0)), mirrored(discs(1))}; }

  /// Different for every board.
  constexpr std::uint64_t key() const { return movers_discs_ + filled_; }

  /// `column` must have room.
  constexpr Board after(Column column) const {
    Board next;
    next.filled_ = filled_ | landing(column);
    next.mover_ = opponent_of(mover_);
    next.movers_discs_ = movers_discs_ ^ filled_;
    return next;
  }

  bool operator==(const Board&) const = default;

private:
  Bitboard movers_discs_ = 0;
  Bitboard filled_ = 0;
  Seat mover_ = 0;
};

}  // namespace tabuleiro::lig4
