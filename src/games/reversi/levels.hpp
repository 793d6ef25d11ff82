#pragma once

#include <cstdint>

namespace tabuleiro::reversi {

/// How well a bot plays. A weak one errs as a beginner does: it looks only a little way ahead, and
/// half trusts an instinct that counts discs and does not know the danger of the X-squares.
struct Skill {
  /// What it may search for one move.
  std::uint64_t nodes = 0;
  int depth = 0;
  /// How much of its opinion of a move comes from instinct rather than from the search.
  int instinct_percent = 0;
  /// Instinct likes edges and corners; this one is drawn to the squares beside corners instead.
  bool crowds_corners = false;
  /// It cannot tell apart moves that are this close, in hundredths of a disc.
  int blur = 0;
};

/// `level` runs from 0 to `top_bot_level`.
const Skill& skill_at(int level);

}  // namespace tabuleiro::reversi
