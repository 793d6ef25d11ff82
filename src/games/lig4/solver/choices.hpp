#pragma once

#include <cstring>
#include <utility>

#include "games/lig4/solver/move_order.hpp"
#include "games/lig4/solver/table.hpp"

namespace tabuleiro::lig4 {

/// The moves of one node, and what is known so far of the best of them.
struct Choices {
  /// With fewer discs than this, a position and its mirror image are both likely to come up.
  static constexpr int discs_for_mirroring = 12;

  static constexpr int lane_count = 4;
  using Lanes = Bitboard __attribute__((vector_size(lane_count * sizeof(Bitboard))));
  static constexpr int capacity = 2 * lane_count;

  explicit Choices(int wanted) : target(wanted) {}

  /// Takes note of what `move` is worth. True if it reaches the target.
  bool record(Bitboard move, int bound) {
    best = std::max(best, bound);
    last_move = move;
    return bound >= target;
  }

  /// Keeps the lines that need a search. True if one reaches the target without any.
  bool list_lines(const Node& node) {
    for (const Bitboard move : EachSlot(node.safe_moves())) {
      if (const std::optional<int> bound = lines[count].follow(node, move, target); !bound) {
        ++count;
      } else if (record(move, *bound)) {
        return true;
      }
    }
    return false;
  }

  /// Works out four keys at a time, and starts fetching their entries.
  void find_keys(const Node& node, const BoundTable& table) {
    for (int first = 0; first < count; first += lane_count) {
      const auto end = [&](int lane) -> const Node& {
        return lines[std::min(first + lane, count - 1)].end;
      };
      const Lanes found = key_of(Lanes{end(0).own, end(1).own, end(2).own, end(3).own},
                                 Lanes{end(0).filled, end(1).filled, end(2).filled, end(3).filled});
      std::memcpy(&keys[first], &found, sizeof found);
    }
    for (int at = 0; at < count; ++at) {
      if (node.discs < discs_for_mirroring) {
        keys[at] = std::min(keys[at], mirrored(keys[at]));
      }
      table.prefetch(keys[at]);
    }
  }

  void rank(const Node& node, const SeatWeights& weights) {
    ranks[0] = 0;
    if (count > 1) {
      const MoveOrder order(node, weights);
      for (int at = 0; at < count; ++at) {
        ranks[at] = order.promise(lines[at]) * capacity + at;
      }
    }
  }

  /// Leaves waiting the lines that `table` does not settle. True if one reaches the target.
  bool look_up(const BoundTable& table) {
    for (int at = 0; at < count; ++at) {
      const Line& line = lines[at];
      if (const std::optional<int> bound = table.find(keys[at], line.target); !bound) {
        ranks[waiting++] = ranks[at];
      } else if (record(line.move, line.sign * *bound)) {
        return true;
      }
    }
    return false;
  }

  /// The index of the most promising line that is waiting.
  int take_next() {
    int& next = *std::max_element(ranks.begin(), ranks.begin() + waiting);
    return std::exchange(next, ranks[--waiting]) & (capacity - 1);
  }

  int target;
  int best = -no_ceiling;
  Bitboard last_move = 0;
  int count = 0;
  int waiting = 0;
  std::array<Line, column_count> lines;
  std::array<std::uint64_t, capacity> keys;
  /// A line's promise, with its index in the lowest bits.
  std::array<int, column_count> ranks;
};

}  // namespace tabuleiro::lig4
