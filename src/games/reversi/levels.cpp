#include "games/reversi/levels.hpp"

#include <array>

#include "games/reversi/bitboard.hpp"

namespace tabuleiro::reversi {

const Skill& skill_at(int level) {
  static constexpr std::array<Skill, 11> ladder = {{
      {.nodes = 100, .depth = 1, .instinct_percent = 100, .crowds_corners = true, .blur = 300},
      {.nodes = 100, .depth = 1, .instinct_percent = 94, .blur = 300},
      {.nodes = 100, .depth = 1, .instinct_percent = 80, .blur = 200},
      {.nodes = 100, .depth = 1, .instinct_percent = 62, .blur = 200},
      {.nodes = 100, .depth = 1, .instinct_percent = 35, .blur = 200},
      {.nodes = 1'000, .depth = 2, .instinct_percent = 25, .blur = 200},
      {.nodes = 2'000, .depth = 3, .instinct_percent = 10, .blur = 100},
      {.nodes = 4'000, .depth = 5, .blur = 50},
      {.nodes = 20'000, .depth = square_count},
      {.nodes = 300'000, .depth = square_count},
      {.nodes = 8'000'000, .depth = square_count},
  }};
  return ladder.at(level);
}

}  // namespace tabuleiro::reversi
