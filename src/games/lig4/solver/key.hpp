#pragma once

#include "games/lig4/board.hpp"

namespace tabuleiro::lig4 {

inline constexpr int key_bits = column_count * step::right;

/// The slots of the fours in one direction that start at `starts`.
template <class Bits>
constexpr Bits spread_along(Bits starts, int stride) {
  const Bits pairs = starts | (starts << stride);
  return pairs | (pairs << 2 * stride);
}

/// The slots of the fours that lie within `slots`, but not within `except`.
template <class Bits>
constexpr Bits slots_in_fours(Bits slots, Bits except = Bits{}) {
  const auto along = [&](int stride) {
    return spread_along(fours_along(slots, stride) & ~fours_along(except, stride), stride);
  };
  return along(step::up) | along(step::right) | along(step::rising) | along(step::falling);
}

/// Equal only for positions with the same future: the same empty slots, and the same fours still
/// open to each side. Many positions differ only in discs that no longer matter, so the opponent's
/// discs that neither build nor block a four are counted as the mover's.
template <class Bits>
constexpr Bits key_of(Bits own, Bits filled) {
  const Bits building = slots_in_fours(own ^ all_slots) & ~own;
  const Bits idle = filled & ~building;
  const Bits blocking = slots_in_fours(idle | (filled ^ all_slots), filled);
  // The sum marks the top of each stack.
  return (own | (idle & ~blocking)) + filled + bottom_slots;
}

}  // namespace tabuleiro::lig4
