#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/war/action.hpp"
#include "games/war/battle.hpp"

namespace tabuleiro::war {

inline constexpr int starting_gold = 10;

struct HandPiece {
  Kind kind = Kind::knight;
  /// Nothing while the piece is not placed.
  std::optional<Cell> cell;

  bool operator==(const HandPiece&) const = default;
};

using Hand = std::array<std::optional<HandPiece>, hand_size>;
using Offers = std::array<Kind, offer_count>;

struct Shop {
  FigureSet figure_set = FigureSet::classic;
  Offers offers{};

  const FigureTable& figures() const { return figures_of(figure_set); }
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

  /// The numbers in `action` must be ones that `parse_action` accepts.
  bool may(const Action& action, const Shop& shop) const;
  std::vector<Action> legal_actions(const Shop& shop) const;
  /// `action` must be legal.
  void perform(const Action& action, const Shop& shop);

  std::optional<int> first_empty_slot() const;
  bool has_piece_on(Cell cell) const;
  /// The placed pieces, in slot order.
  Army army() const;

  bool operator==(const Player&) const = default;
};

}  // namespace tabuleiro::war
