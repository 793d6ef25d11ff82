#pragma once

#include <vector>

#include "games/dino/action.hpp"
#include "games/dino/boxes.hpp"
#include "games/dino/expedition/island.hpp"

namespace tabuleiro::dino::expedition {

inline constexpr int fruit_points = 10;
inline constexpr int bump_points = 20;
inline constexpr int burn_points = 30;
/// What the egg loses in each round.
inline constexpr int round_points = 5;

/// A box holds Food, a Rock or a Star, and never a Meteor.
inline constexpr int surprise_kinds = 3;
inline constexpr std::array<int, surprise_kinds> surprise_points{20, 10, 30};

/// What bringing the egg home scores in `round`.
constexpr int egg_value(int round) {
  return 200 - round_points * (round - 1);
}

/// All that is public about a game.
struct Position {
  Island island;
  Herd dinos;
  /// Red's volcano, its lava, and then the cracks that it will fill. The others' are `turned`.
  Trail course;
  CellSet lava;
  CellSet boxes;
  CellSet fruit;
  int round = 1;
  /// Nobody once the game is over.
  std::optional<Seat> mover = red;

  bool operator==(const Position&) const = default;
};

bool must_capture(const Position& position, Seat seat);
bool is_home(const Position& position, Seat seat);
SeatSet leaders_at_home(const Position& position);
/// The lowest seat that is not home and not below `first`.
std::optional<Seat> first_out_from(const Position& position, Seat first);

CellSet herd_cells(const Position& position);
CellSet uncollected_eggs(const Position& position);
/// Where the dino may never be: rocks, and its rivals' forts and uncollected eggs.
CellSet walls_for(const Position& position, Seat seat);

/// A rival pushed one cell on by a dino that stays where it is.
struct Bump {
  Seat seat = 0;
  Cell from;
  Cell to;

  bool operator==(const Bump&) const = default;
};

/// What `seat` does by stepping towards `target`, a neighbour, if a rival stands there that has at
/// least as many points and an empty cell behind it.
std::optional<Bump> bump_at(const Position& position, Seat seat, Cell target);

/// Capture alone, or else the steps and bumps in reading order and then Wait.
std::vector<Action> actions_for(const Position& position, Seat seat);

}  // namespace tabuleiro::dino::expedition
