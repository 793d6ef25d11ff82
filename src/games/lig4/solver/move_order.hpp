#pragma once

#include <algorithm>

#include "games/lig4/solver/line.hpp"

namespace tabuleiro::lig4 {

/// What each trait of a move adds to its promise.
struct OrderWeights {
  static constexpr int trait_count = 13;

  /// In the order of `MoveOrder::traits_of`.
  std::array<int, trait_count> traits;
  /// From the edge to the centre.
  std::array<int, column_count / 2 + 1> columns;
  std::array<int, row_count> rows;
};

/// By seat.
using SeatWeights = std::array<OrderWeights, 2>;

/// Printed by bench/lig4/tune_order.
inline constexpr SeatWeights tuned_weights = {{
    {{981, 243, 597, 315, -514, 433, 322, 51, 49, 62, 105, 144, 31},
     {-31, 7, 73, 138},
     {-9, -113, -13, -56, -91, 9}},
    {{982, 367, 265, 492, -562, 345, 381, 56, 40, 62, 75, 96, 43},
     {-14, 28, 53, 238},
     {-21, 12, -35, 99, -91, 148}},
}};

/// Guesses which moves of a position lead to the shortest proof.
class MoveOrder {
public:
  MoveOrder(const Node& node, const SeatWeights& weights)
      : node_(node),
        weights_(weights[node.mover()]),
        within_reach_(~slots_above(node.their_threats)),
        their_open_(crosswise_fours(node.theirs() | node.empty())),
        their_pairs_(their_open_ & fours_with_two_of(node.theirs())) {
    const Fours untouched = crosswise_fours(node.empty());
    const Bitboard likely = rows_due_to(node.mover()) | landings_of(node.filled);
    their_begun_ = their_open_ & ~untouched;
    own_begun_ = crosswise_fours(node.own | node.empty()) & ~untouched;
    own_due_ = crosswise_fours(node.own | (node.empty() & likely)) & ~untouched;
  }

  /// More is better.
  int promise(const Line& line) const {
    const int column = column_of(line.move).index;
    const int row = std::countr_zero(line.move) - column * step::right;
    int sum = weights_.columns[std::min(column, column_count - 1 - column)] + weights_.rows[row];
    const auto traits = traits_of(line);
#pragma GCC unroll 16
    for (int trait = 0; trait < OrderWeights::trait_count; ++trait) {
      sum += weights_.traits[trait] * traits[trait];
    }
    return sum;
  }

private:
  std::array<int, OrderWeights::trait_count> traits_of(const Line& line) const {
    const Bitboard landings = landings_of(node_.filled | line.move);
    const Bitboard made = line.threats & ~node_.own_threats;
    const Bitboard lasting = made & within_reach_ & ~landings;
    const Bitboard next_up = (line.move << 1) & all_slots;
    const Fours here = fours_through[std::countr_zero(line.move)];
    const Fours above = fours_through[std::countr_zero(line.move) + 1];
    return {
        (made & landings) != 0,                     // Threatens to win at once.
        std::popcount(lasting & (landings << 1)),   // Takes a column from the opponent.
        std::popcount(lasting & odd_rows),          // Makes threats on odd rows,
        std::popcount(lasting & even_rows),         // or on even ones.
        (next_up & node_.own_threats) != 0,         // Lets an old threat be blocked.
        ((next_up << 1) & node_.own_threats) != 0,  // Brings an old threat to bear.
        line.sign > 0,                              // Keeps the choice of move.
        std::popcount(here & their_open_),          // Spoils the opponent's fours,
        std::popcount(here & their_begun_),         // those with a disc,
        std::popcount(here & their_pairs_),         // and those with two.
        std::popcount(here & own_begun_),           // Builds on the mover's fours,
        std::popcount(here & own_due_),             // and on those whose gaps fall to it.
        std::popcount(above & their_open_),         // Opens a contested slot.
    };
  }

  const Node& node_;
  const OrderWeights& weights_;
  Bitboard within_reach_;
  Fours their_open_;
  Fours their_pairs_;
  Fours their_begun_;
  Fours own_begun_;
  Fours own_due_;
};

}  // namespace tabuleiro::lig4
