#include "games/reversi/engine/stability.hpp"

#include "games/reversi/engine/geometry.hpp"

namespace tabuleiro::reversi {
namespace {

/// The squares whose line along one axis holds none of `empty`. A step forward must not land on
/// `wrapped_forward`, nor a step back on `wrapped_backward`.
template <int stride, Bitboard wrapped_forward, Bitboard wrapped_backward>
Bitboard full_lines(Bitboard empty) {
  Bitboard forward = empty;
  Bitboard backward = empty;
  Bitboard forward_landing = ~wrapped_forward;
  Bitboard backward_landing = ~wrapped_backward;
#pragma GCC unroll 3
  for (int shift = stride; shift <= 4 * stride; shift *= 2) {
    forward |= (forward << shift) & forward_landing;
    backward |= (backward >> shift) & backward_landing;
    forward_landing &= forward_landing << shift;
    backward_landing &= backward_landing >> shift;
  }
  return ~(forward | backward);
}

template <int stride>
Bitboard either_side(Bitboard squares) {
  return (squares << stride) | (squares >> stride);
}

}  // namespace

Bitboard stable_discs(Bitboard discs, Bitboard empty) {
  // A shift that wraps round the board lands on the rim, which is safe along that axis anyway.
  const Bitboard safe_across = full_lines<across, column_a, column_h>(empty) | column_a | column_h;
  const Bitboard safe_down = full_lines<down, 0, 0>(empty) | row_1 | row_8;
  const Bitboard safe_left = full_lines<down_left, column_h, column_a>(empty) | edges;
  const Bitboard safe_right = full_lines<down_right, column_a, column_h>(empty) | edges;

  Bitboard stable = 0;
  Bitboard grown = discs & safe_across & safe_down & safe_left & safe_right;
  while (grown != stable) {
    stable = grown;
    grown = discs & (safe_across | either_side<across>(stable)) &
            (safe_down | either_side<down>(stable)) & (safe_left | either_side<down_left>(stable)) &
            (safe_right | either_side<down_right>(stable));
  }
  return stable;
}

}  // namespace tabuleiro::reversi
