#include "games/lig4/sight.hpp"

#include <algorithm>

namespace tabuleiro::lig4 {
namespace {

/// As many columns as a four is long, with `column` near the middle.
Bitboard columns_around(Column column, Chance& chance) {
  const int first = std::clamp(column.index - 1 - chance.below(2), 0, column_count - line_length);
  return all_slots & (slot_at({first + line_length}, 0) - slot_at({first}, 0));
}

}  // namespace

Sight draw_blind_spot(Column last, Chance& chance) {
  const std::array<Sight, 4> sights = {{
      {.rising = false},
      {.falling = false},
      {.rising = false, .falling = false},
      {.area = columns_around(last, chance)},
  }};
  return chance.pick(sights);
}

}  // namespace tabuleiro::lig4
