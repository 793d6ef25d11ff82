#include "games/reversi/bitboard.hpp"

#include <bit>

#include "games/reversi/engine/geometry.hpp"

namespace tabuleiro::reversi {
namespace {

/// The unbroken runs of `opponent` that start next to a square of `origins`, each way along an
/// axis.
struct Runs {
  Bitboard forward = 0;
  Bitboard backward = 0;
};

template <int stride>
Runs runs_from(Bitboard origins, Bitboard opponent) {
  // A disc on a side edge can be enclosed only vertically; leaving it out stops runs from wrapping.
  const Bitboard enclosable = stride == down ? opponent : opponent & ~(column_a | column_h);
  Runs runs{(origins << stride) & enclosable, (origins >> stride) & enclosable};
#pragma GCC unroll 5
  for (int length = 1; length < side - 2; ++length) {
    runs.forward |= (runs.forward << stride) & enclosable;
    runs.backward |= (runs.backward >> stride) & enclosable;
  }
  return runs;
}

template <int stride>
Bitboard squares_past_runs(Bitboard mover, Bitboard opponent) {
  const Runs runs = runs_from<stride>(mover, opponent);
  return (runs.forward << stride) | (runs.backward >> stride);
}

}  // namespace

Bitboard legal_squares(Bitboard mover, Bitboard opponent) {
  const Bitboard past_runs = squares_past_runs<across>(mover, opponent) |
                             squares_past_runs<down>(mover, opponent) |
                             squares_past_runs<down_left>(mover, opponent) |
                             squares_past_runs<down_right>(mover, opponent);
  return past_runs & ~(mover | opponent);
}

Bitboard flipped_by(Square square, Bitboard mover, Bitboard opponent) {
  Bitboard flipped = 0;
  // A run ends at the nearest square of its ray that is not the opponent's.
  for (const Bitboard ray : rays[square.index].forward) {
    const Bitboard stops = ray & ~opponent;
    const Bitboard nearest = stops & -stops;
    flipped |= (nearest & mover) != 0 ? ray & (nearest - 1) : 0;
  }
  for (const Bitboard ray : rays[square.index].backward) {
    const Bitboard nearest = std::bit_floor((ray & ~opponent) | 1);
    flipped |= (nearest & mover & ray) != 0 ? ray & -(nearest << 1) : 0;
  }
  return flipped;
}

}  // namespace tabuleiro::reversi
