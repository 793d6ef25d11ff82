#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include <boost/describe/enum.hpp>

#include "game/seat.hpp"
#include "games/dino/cell.hpp"

// What both maps are played with.

namespace tabuleiro::dino {

inline constexpr int dino_count = 4;
inline constexpr Seat red = 0;
inline constexpr Seat brown = 1;
inline constexpr Seat yellow = 2;
inline constexpr Seat green = 3;

/// The three cells that belong to one dino.
struct Territory {
  Cell start;
  Cell egg;
  Cell fort;

  bool operator==(const Territory&) const = default;
};

using Territories = std::array<Territory, dino_count>;

inline constexpr int volcano_count = 4;
using Volcanoes = std::array<Cell, volcano_count>;

inline constexpr int last_round = 30;

enum class Death : std::uint8_t { lava, trapped };
BOOST_DESCRIBE_ENUM(Death, lava, trapped)

struct Dino {
  /// For a dead dino, where it died.
  Cell cell;
  int egg_points = 0;
  /// All points but the egg's.
  int box_points = 0;
  bool has_egg = false;
  bool has_star = false;
  bool met_meteor = false;
  std::optional<Death> death;

  bool is_alive() const { return !death; }
  int points() const { return egg_points + box_points; }

  bool operator==(const Dino&) const = default;
};

using Herd = std::array<Dino, dino_count>;

/// Whether the dino stands on its own uncollected egg.
constexpr bool is_on_egg(const Dino& dino, const Territory& own) {
  return !dino.has_egg && dino.cell == own.egg;
}

/// Whether the dino stands on its own fort with its egg.
constexpr bool is_home(const Dino& dino, const Territory& own) {
  return dino.has_egg && dino.cell == own.fort;
}

/// The home dinos with the most points.
SeatSet leaders_at_home(const Herd& dinos, const Territories& territories);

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

}  // namespace tabuleiro::dino
