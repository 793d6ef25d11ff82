#pragma once

#include "game/search/tree.hpp"
#include "games/lig4/sight.hpp"
#include "games/lig4/slots.hpp"

namespace tabuleiro::lig4 {

/// Lig4 as a `search::Tree`, played by rules of thumb: threats, the rows they are on, and the
/// centre.
struct Tree {
  /// A board as one player sees it.
  struct Position {
    Board board;
    /// By the seat whose fours they are.
    std::array<Sight, 2> sights{};
  };
  using Move = Column;

  static constexpr int widest_margin = 1;

  static Seat mover(const Position& position) { return position.board.mover(); }

  static std::optional<int> margin(const Position& position) {
    const Seat last = opponent_of(mover(position));
    if (position.sights[last].sees_four(position.board.discs(last))) {
      return -1;
    }
    return position.board.is_full() ? std::optional(0) : std::nullopt;
  }

  static search::MoveList<Column, column_count> moves(const Position& position) {
    search::MoveList<Column, column_count> columns;
    for (const Column column : centre_outwards) {
      if (position.board.has_room(column)) {
        columns.push_back(column);
      }
    }
    return columns;
  }

  static Position after(const Position& position, Column column) {
    return {position.board.after(column), position.sights};
  }

  static search::Score estimate(const Position& position) {
    return prospects(position, mover(position)) - prospects(position, opponent_of(mover(position)));
  }

private:
  static constexpr search::Score band_worth = 2;
  static constexpr search::Score threat_worth = 8;
  static constexpr search::Score well_timed_threat_bonus = 16;

  /// Ever wider bands around the centre, where most fours cross. A disc scores in each.
  static constexpr std::array<Bitboard, 4> central_bands = {
      column_slots({3}),
      column_slots({2}) | column_slots({3}) | column_slots({4}),
      all_slots & ~(column_slots({0}) | column_slots({6})),
      row_slots(2) | row_slots(3),
  };

  static search::Score prospects(const Position& position, Seat seat) {
    const Bitboard discs = position.board.discs(seat);
    const Bitboard threats = position.sights[seat].threats(discs, ~position.board.filled());
    search::Score score = threat_worth * std::popcount(threats) +
                          well_timed_threat_bonus * std::popcount(threats & rows_due_to(seat));
    for (const Bitboard band : central_bands) {
      score += band_worth * std::popcount(discs & band);
    }
    return score;
  }
};

}  // namespace tabuleiro::lig4
