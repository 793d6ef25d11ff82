#pragma once

#include "games/dino/expedition/position.hpp"

namespace tabuleiro::dino::expedition {

/// Lava flows at the end of every second round.
inline constexpr int rounds_per_flow = 2;
/// How many of its next cells each volcano shows as cracks.
inline constexpr int cracks_shown = 2;

/// A cell that turns to lava, with its twins, when `round` ends.
struct Crack {
  Cell cell;
  int round = 0;
};

/// The part of `course` that is the volcano and its lava.
std::span<const Cell> flowed(const Position& position);
/// The rest of it, soonest first.
std::vector<Crack> cracks_of(const Position& position);
/// The cells of all four volcanoes that turn to lava by the end of `round`, and are not lava yet.
CellSet cracks_due(const Position& position, int round);

/// Where `course` may go next: the open cells beside the newest of its cells that has any.
CellSet course_outlets(const Position& position);
/// Whether fewer than `cracks_shown` show, while there is an outlet and a round left for another.
bool is_crack_owed(const Position& position);
/// Draws the cracks that are owed.
void open_cracks(Position& position, Chance& chance);

}  // namespace tabuleiro::dino::expedition
