#pragma once

#include <memory>
#include <vector>

#include <boost/json/fwd.hpp>

#include "games/war/player.hpp"

namespace tabuleiro::war {

inline constexpr int trophies_to_win = 5;
inline constexpr int last_round = 15;

/// A battle that has been fought and settled. All of it is public.
struct BattleReport {
  int round = 0;
  Offers offers{};
  /// As the battle began.
  BySide<Player> players;
  Timeline timeline;
  BattleResult result;
  BySide<int> income{};

  bool operator==(const BattleReport&) const = default;
};

/// Null before the first battle. States and views share the report, and compare it by value.
struct LastBattle {
  std::shared_ptr<const BattleReport> report;

  bool operator==(const LastBattle& other) const {
    return report == other.report || (report && other.report && *report == *other.report);
  }
};

/// All that one viewer may know.
struct View {
  int round = 1;
  /// As the round began, when it is the same for both sides.
  Shop shop;
  /// The viewer's sides as they are now. The others as the round began, but for being ready.
  BySide<Player> players;
  Viewer viewer;
  LastBattle last_battle;
  /// The piece of each action that handles one, in order. For other sides, up to the last battle.
  BySide<std::vector<Kind>> handled;
  /// What each reroll of this round brought. Empty for other sides.
  BySide<std::vector<Offers>> rerolled;

  /// What `side` buys from now, as far as the viewer knows.
  Shop shop_of(Seat side) const {
    return {shop.figure_set, rerolled[side].empty() ? shop.offers : rerolled[side].back()};
  }

  bool operator==(const View&) const = default;
};

/// The shape that web/openapi describes.
boost::json::value view_json(const View& view);

}  // namespace tabuleiro::war
