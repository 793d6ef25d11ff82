#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "games/dino/action.hpp"
#include "games/dino/classic/island.hpp"

namespace tabuleiro::dino::classic {

/// All that is public about a game.
struct Position {
  Herd dinos;
  std::array<Trail, volcano_count> trails;
  CellSet lava;
  CellSet craters;
  /// Those neither opened nor destroyed.
  CellSet boxes = box_sites;
  int round = 1;
  /// Nobody once the game is over.
  std::optional<Seat> mover = red;

  bool operator==(const Position&) const = default;
};

Position opening_position();

/// What capturing an egg scores in `round`.
int egg_value(int round);

/// The lowest living seat that is not below `first`.
std::optional<Seat> first_alive_from(const Position& position, Seat first);

/// The cells of the living dinos.
CellSet dino_cells(const Position& position);
CellSet uncollected_eggs(const Position& position);

/// Whether the dino stands on its own uncollected egg.
bool must_capture(const Position& position, Seat seat);
/// Whether the dino stands on its own fort with its egg.
bool is_home(const Position& position, Seat seat);
/// The home dinos with the most points.
SeatSet leaders_at_home(const Position& position);

/// The neighbours that hold no volcano, crater or dino.
CellSet step_targets(const Position& position, Seat seat);
/// Capture alone, or else the steps in reading order and then Wait.
std::vector<Action> actions_for(const Position& position, Seat seat);

}  // namespace tabuleiro::dino::classic
