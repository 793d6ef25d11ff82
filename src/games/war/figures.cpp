#include "games/war/figures.hpp"

#include <bit>

namespace tabuleiro::war {
namespace {

// clang-format off
constexpr FigureTable classic_figures{{{
  //                   endur-                       attack  base
  // weapon      life  ance   damage  range  speed  speed   ms    flight  price  sale  bounty
  {Weapon::melee, 250, 200,   12,     1,     10,    10,     1200,  0,     2,     1,    1}, // Knight
  {Weapon::arrow, 150,  50,   10,     6,     20,    20,     1000, 12,     3,     1,    2}, // Archer
  {Weapon::melee, 200,  75,   15,     1,     30,    18,      900,  0,     4,     2,    3}, // Orc
  {Weapon::spell, 170,  50,   50,     8,     15,     5,     1000, 20,     5,     2,    3}, // Wizard
}}};

// Found by bench/war; see docs/contributors/war-balance.md.
constexpr FigureTable balanced_figures{{{
  {Weapon::melee, 250, 200,   13,     1,     10,    10,     1200,  0,     2,     1,    1}, // Knight
  {Weapon::arrow, 135,  50,    9,     6,     20,    20,     1000,  9,     3,     1,    2}, // Archer
  {Weapon::melee, 230,  75,   25,     1,     30,    18,      900,  0,     4,     2,    3}, // Orc
  {Weapon::spell, 155,  50,  134,     8,     15,     5,     1000, 13,     5,     2,    3}, // Wizard
}}};

// Measured by bench/originals; see docs/contributors/legends-balance.md.
constexpr FigureTable legends_figures{{{
  {Weapon::melee, 222, 100,   21,     1,     15,    10,     1000,  0,     3,     2,    1, Ability::shield,  50},
  {Weapon::arrow, 128,   0,   14,     6,     20,    15,     1000,  4,     3,     2,    1, Ability::volley,   3},
  {Weapon::melee, 240,   0,   25,     1,     25,    12,     1000,  0,     4,     3,    1, Ability::rage,    12},
  {Weapon::spell, 136,   0,   60,     7,     15,     5,     1000,  8,     4,     3,    1, Ability::burst,   50},
  {Weapon::melee, 185,   0,   18,     1,     30,    15,     1000,  0,     3,     2,    1, Ability::flight,  30},
  {Weapon::spell, 122,   0,    8,     6,     15,    10,     1000,  6,     3,     2,    1, Ability::mend,    21},
  {Weapon::melee, 380, 100,   48,     1,     10,     5,     1000,  0,     5,     4,    1, Ability::stun,    30},
  {Weapon::melee, 185,   0,   30,     2,     15,    10,     1000,  0,     3,     2,    1, Ability::pierce, 100},
}}};
// clang-format on

/// The smallest integer whose square is at least `square`, which must be positive.
int root_rounded_up(unsigned square) {
  // Finds the largest integer whose square is smaller, a bit at a time.
  unsigned below = 0;
  for (unsigned bit = 1U << (std::bit_width(square) / 2); bit != 0; bit >>= 1) {
    const unsigned tried = below | bit;
    below = tried * tried < square ? tried : below;
  }
  return static_cast<int>(below) + 1;
}

}  // namespace

const FigureTable& figures_of(FigureSet set) {
  if (set == FigureSet::legends) {
    return legends_figures;
  }
  return set == FigureSet::classic ? classic_figures : balanced_figures;
}

std::span<const Kind> kinds_in(const FigureTable& figures) {
  return std::span(kinds).first(is_legends(figures) ? kinds.size() : classic_kinds.size());
}

int flight_ticks(const Figures& shooter, int d2) {
  return root_rounded_up(shooter.flight_ticks_per_cell * shooter.flight_ticks_per_cell * d2);
}

}  // namespace tabuleiro::war
