#pragma once

#include <span>
#include <vector>

#include "games/war/player.hpp"

namespace tabuleiro::war {

/// How many pieces there are of each kind.
using Muster = ByKind<int>;

Muster muster_of(const Hand& hand);
int piece_count(const Muster& muster);
int price_of(const Muster& muster, const FigureTable& figures);
/// A piece with a star counts as the two that made it.
int price_of(const Army& army, const FigureTable& figures);

/// A preparation being drafted: legal actions, and the player as they leave it.
class Plan {
public:
  /// Begins by withdrawing whatever `player` has placed.
  Plan(const Player& player, const Shop& shop);

  const Player& player() const { return player_; }
  const Shop& shop() const { return shop_; }

  // Each does nothing, and returns false, if the rules forbid it.
  bool buy(Kind kind);
  /// Sells from the lowest slot that holds an unplaced `kind`.
  bool sell(Kind kind, bool star = false);
  bool place(int slot, Cell cell);
  bool attempt(const Action& action);

  /// Buys as many of each kind as gold and slots allow, in the order given.
  void buy_all(std::span<const Kind> preference);
  /// Sells and buys until the hand is `wanted`. On false the plan is left part of the way there.
  bool trade_for(const Muster& wanted);
  /// Places `army`, whose pieces the hand must hold.
  void deploy(const Army& army);

  /// The actions so far, and `ready`.
  std::vector<Action> finish() const;

private:
  std::optional<int> unplaced_slot_of(Kind kind, bool star = false) const;

  Player player_;
  Shop shop_;
  std::vector<Action> actions_;
};

// How the rules prepare for a player whose time runs out. Bots may borrow these, but not tune them.

/// Buys archers, knights, orcs, wizards and then the other kinds in their order, and with a full
/// hand trades knights for orcs.
void buy_default_hand(Plan& plan);

/// Places every unplaced piece: melee before ranged, from the middle out.
void place_in_ranks(Plan& plan);

}  // namespace tabuleiro::war
