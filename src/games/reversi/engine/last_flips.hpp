#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/reversi/engine/geometry.hpp"

namespace tabuleiro::reversi {

/// By the place played and the mover's discs, how many discs turn in a line that is otherwise full.
inline constexpr auto flips_in_full_line = [] {
  std::array<std::array<std::uint8_t, 256>, side> counts{};
  for (int place = 0; place < side; ++place) {
    for (unsigned own = 0; own < 256; ++own) {
      const unsigned above = own >> (place + 1);
      const unsigned below = own & ((1U << place) - 1);
      counts[place][own] = (above == 0 ? 0 : std::countr_zero(above)) +
                           (below == 0 ? 0 : place - std::bit_width(below));
    }
  }
  return counts;
}();

inline constexpr auto diagonals_through = [] {
  std::array<std::array<Bitboard, 2>, square_count> lines{};
  for (int square = 0; square < square_count; ++square) {
    const auto& [forward, backward] = rays[square];
    lines[square] = {forward[2] | backward[2], forward[3] | backward[3]};
  }
  return lines;
}();

/// How many discs the owner of `own` turns by playing on the board's only empty square.
[[gnu::always_inline]] inline int count_last_flips(Bitboard own, unsigned square) {
  // Each multiplication gathers a line into the top byte.
  constexpr Bitboard column_to_row = 0x0102'0408'1020'4080;
  constexpr int top_byte = square_count - side;
  const unsigned column = square % side;
  const unsigned row = square / side;
  const auto& by_column = flips_in_full_line[column];
  return by_column[(own >> (row * side)) & row_1] +
         by_column[(own & diagonals_through[square][0]) * column_a >> top_byte] +
         by_column[(own & diagonals_through[square][1]) * column_a >> top_byte] +
         flips_in_full_line[row][((own >> column) & column_a) * column_to_row >> top_byte];
}

}  // namespace tabuleiro::reversi
