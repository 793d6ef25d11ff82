#pragma once

#include <cstdint>
#include <vector>

#include "games/reversi/bitboard.hpp"

namespace tabuleiro::reversi {

struct ScoredMove {
  Square square;
  /// The final margin that the mover can expect, in hundredths of a disc.
  int hundredths = 0;

  bool operator==(const ScoredMove&) const = default;
};

/// What a search has found.
struct Verdict {
  /// As many as were asked for, if there are so many, and the best first.
  std::vector<ScoredMove> moves;
  /// How many moves ahead it looked.
  int depth = 0;
  /// Whether the scores are proven.
  bool exact = false;
  std::uint64_t nodes = 0;

  bool operator==(const Verdict&) const = default;
};

}  // namespace tabuleiro::reversi
