#pragma once

#include <array>

#include "games/lig4/board.hpp"

namespace tabuleiro::lig4 {

/// Counting the bottom row as the first. When the board fills up with nothing else to play, the odd
/// rows fall to seat 0 and the even rows to seat 1.
inline constexpr Bitboard odd_rows = row_slots(0) | row_slots(2) | row_slots(4);
inline constexpr Bitboard even_rows = all_slots ^ odd_rows;

constexpr Bitboard rows_due_to(Seat seat) {
  return odd_rows << seat;
}

/// The slots higher than any of `slots` in the same column.
constexpr Bitboard slots_above(Bitboard slots) {
  const Bitboard capped = slots | (bottom_slots << row_count);
  return all_slots & ~(capped ^ (capped - bottom_slots));
}

/// Goes through a set in a `for` loop, one slot at a time.
class EachSlot {
public:
  constexpr explicit EachSlot(Bitboard slots) : rest_(slots) {}

  constexpr EachSlot begin() const { return *this; }
  static constexpr EachSlot end() { return EachSlot(0); }
  constexpr Bitboard operator*() const { return first_of(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const EachSlot&) const = default;

private:
  Bitboard rest_;
};

/// A set of the 48 level and diagonal fours, a bit for each.
using Fours = std::uint64_t;

/// Joins the first slots of fours, which `along` gives for each stride. Fours start in the left
/// half of the board, rising ones low and falling ones high, so the three sets never overlap.
template <class Along>
constexpr Fours join_fours(Along along) {
  return along(step::right) | (along(step::rising) | along(step::falling)) << 32;
}

/// The level and diagonal fours that lie within `slots`.
constexpr Fours crosswise_fours(Bitboard slots) {
  return join_fours([slots](int stride) { return fours_along(slots, stride); });
}

/// The level and diagonal fours that hold two or more of `discs`.
constexpr Fours fours_with_two_of(Bitboard discs) {
  return join_fours([discs](int stride) {
    const Bitboard both = discs & (discs >> stride);
    const Bitboard either = discs | (discs >> stride);
    return (both | (both >> 2 * stride) | (either & (either >> 2 * stride))) &
           fours_along(all_slots, stride);
  });
}

/// By the number of a slot's bit.
inline constexpr auto fours_through = [] {
  std::array<Fours, column_count * step::right> fours{};
  for (std::size_t bit = 0; bit < fours.size(); ++bit) {
    fours[bit] = crosswise_fours(all_slots) ^ crosswise_fours(all_slots & ~(Bitboard{1} << bit));
  }
  return fours;
}();

}  // namespace tabuleiro::lig4
