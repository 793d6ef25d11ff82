#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/war/action.hpp"
#include "games/war/battle.hpp"

namespace tabuleiro::war {

inline constexpr int starting_gold = 10;
inline constexpr int reroll_price = 1;
/// For each player in a round.
inline constexpr int most_rerolls = 3;

/// The gold that a battle pays, besides bounties.
struct Income {
  int win = 0;
  int draw = 0;
  int loss = 0;
};

struct HandPiece {
  Kind kind = Kind::knight;
  /// Nothing while the piece is not placed.
  std::optional<Cell> cell;
  bool star = false;

  bool operator==(const HandPiece&) const = default;
};

using Hand = std::array<std::optional<HandPiece>, hand_size>;
using Offers = std::array<Kind, offer_count>;

struct Shop {
  FigureSet figure_set = FigureSet::classic;
  Offers offers{};

  const FigureTable& figures() const { return figures_of(figure_set); }
  /// Whether players may reroll and merge.
  bool is_legends() const { return figure_set == FigureSet::legends; }
  Income income() const;
  /// The leftmost offer of `kind`.
  std::optional<int> offer_of(Kind kind) const;

  bool operator==(const Shop&) const = default;
};

/// One side's belongings, and the rules for preparing them.
struct Player {
  Seat side = blue;
  int gold = starting_gold;
  int trophies = 0;
  Hand hand;
  bool ready = false;
  /// In this round.
  int rerolls = 0;

  /// The numbers in `action` must be ones that `parse_action` accepts.
  bool may(const Action& action, const Shop& shop) const;
  std::vector<Action> legal_actions(const Shop& shop) const;
  std::vector<Action> legal_merges(const Shop& shop) const;
  /// `action` must be legal. A reroll is only paid for and counted: the new offers are not known
  /// here.
  void perform(const Action& action, const Shop& shop);

  std::optional<int> first_empty_slot() const;
  bool has_piece_on(Cell cell) const;
  /// The placed pieces, in slot order.
  Army army() const;

  bool operator==(const Player&) const = default;
};

}  // namespace tabuleiro::war
