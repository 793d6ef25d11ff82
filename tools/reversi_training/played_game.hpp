#pragma once

#include <array>
#include <cstdint>

namespace tabuleiro::reversi {

/// A game of self-play from the opening position. Files of games hold these as they lie in memory.
struct PlayedGame {
  struct Turn {
    /// The search's verdict on the position before the move, in eighths of a disc.
    std::int16_t score = 0;
    std::uint8_t square = 0;
    /// The move was drawn by lot, so what follows says nothing about the position before it.
    bool is_random = false;
  };

  std::array<Turn, 60> turns{};
  std::int32_t length = 0;
};

}  // namespace tabuleiro::reversi
