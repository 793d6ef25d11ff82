#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "games/dino/action.hpp"
#include "games/dino/island.hpp"

namespace tabuleiro::dino {

inline constexpr int last_round = 30;

enum class Death : std::uint8_t { lava, trapped };
BOOST_DESCRIBE_ENUM(Death, lava, trapped)

struct Dino {
  /// For a dead dino, where it died.
  Cell cell;
  int egg_points = 0;
  int box_points = 0;
  bool has_egg = false;
  bool has_star = false;
  bool met_meteor = false;
  std::optional<Death> death;

  bool is_alive() const { return !death; }
  int points() const { return egg_points + box_points; }

  bool operator==(const Dino&) const = default;
};

/// A volcano's own cell, then each lava cell that it made, oldest first.
class Trail {
public:
  Trail() = default;
  explicit Trail(Cell volcano) { extend(volcano); }

  void extend(Cell cell) { cells_.at(length_++) = cell; }
  std::span<const Cell> cells() const { return std::span(cells_).first(length_); }

  bool operator==(const Trail&) const = default;

private:
  /// Every round but the last may add a cell to the volcano's own.
  std::array<Cell, last_round> cells_{};
  std::size_t length_ = 0;
};

/// All that is public about a game.
struct Position {
  std::array<Dino, dino_count> dinos;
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

}  // namespace tabuleiro::dino
