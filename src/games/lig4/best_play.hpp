#pragma once

#include <stop_token>

#include "games/lig4/solver/bracket.hpp"

namespace tabuleiro::lig4 {

/// From this many discs on, the top bot always finds the exact score.
inline constexpr int discs_for_perfect_play = 16;

/// The nodes that the top bot may spend on a position with fewer discs.
inline constexpr std::uint64_t opening_budget = 3'000'000;

struct Deliberation {
  Bracket bracket;
  std::uint64_t nodes = 0;
};

/// What the top bot proves of an unfinished game. It depends on the board alone, and mirror
/// images get mirrored answers, which lets bench/lig4/check_top_bot go through all of the bot's
/// lines.
Deliberation deliberate(const Board& board, const std::stop_token& stop = {});

}  // namespace tabuleiro::lig4
