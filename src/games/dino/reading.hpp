#pragma once

#include "game/sighting.hpp"
#include "games/dino/events.hpp"

// Reads back the parts of a view that both maps have. Each throws as `JsonField` does.

namespace tabuleiro::dino {

Cell read_cell(const JsonField& field);
Seat read_seat(const JsonField& field);
int read_points(const JsonField& field);
Dino read_dino(const JsonField& field);

struct Progress {
  int round = 1;
  /// The seats below it have had their turn in this round.
  Seat next_seat = red;
};

Progress read_progress(const Sighting& seen);
/// The log must not be empty.
TurnEvents read_last_turn(const Sighting& seen, const Volcanoes& volcanoes);

}  // namespace tabuleiro::dino
