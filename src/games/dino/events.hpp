#pragma once

#include "games/dino/action.hpp"
#include "games/dino/boxes.hpp"
#include "games/dino/pieces.hpp"

namespace tabuleiro::dino {

/// What everyone saw happen in one turn, in order.
struct TurnEvents {
  Seat seat = 0;
  Action action = Action::wait;
  Cell from;
  /// The cell stepped to; `from` for Capture and Wait.
  Cell to;
  /// What the action scored.
  int points = 0;
  std::optional<Surprise> surprise;
  /// Where a meteor sent the dino.
  std::optional<Cell> sent_to;
  bool spent_star = false;
  /// The cell that each volcano turned to lava, if the turn ended a round.
  std::array<std::optional<Cell>, volcano_count> eruptions;
  SeatSet trapped;

  bool operator==(const TurnEvents&) const = default;
};

}  // namespace tabuleiro::dino
