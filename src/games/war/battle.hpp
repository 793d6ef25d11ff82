#pragma once

#include <optional>
#include <vector>

#include "games/war/board.hpp"
#include "games/war/figures.hpp"
#include "games/war/timeline.hpp"

namespace tabuleiro::war {

inline constexpr int hand_size = 8;
/// The tick at which total life decides a battle.
inline constexpr int time_limit = 120 * ticks_per_second;

struct Placement {
  Kind kind = Kind::knight;
  Cell cell;
  bool star = false;

  bool operator==(const Placement&) const = default;
};

/// At most `hand_size` pieces, on different cells of their side's zone.
using Army = std::vector<Placement>;
using Armies = BySide<Army>;

struct BattleResult {
  /// Nothing for a draw.
  std::optional<Seat> winner;
  int last_tick = 0;
  /// The total life of the pieces left standing, in thousandths.
  BySide<int> life{};
  /// The gold won from fallen enemies.
  BySide<int> bounty{};

  bool timed_out() const { return life[blue] > 0 && life[red] > 0; }

  bool operator==(const BattleResult&) const = default;
};

/// Fights a battle to its end, and tells it in `timeline` if one is given.
BattleResult fight(const FigureTable& figures, const Armies& armies, Timeline* timeline = nullptr);

}  // namespace tabuleiro::war
