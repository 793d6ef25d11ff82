#pragma once

#include <optional>

#include "games/lig4/solver/follow_up.hpp"

namespace tabuleiro::lig4 {

/// A move, and the forced moves that follow it.
struct Line {
  Bitboard move;
  /// The mover's threats just after the move.
  Bitboard threats;
  /// The first position in which there is a choice again.
  Node end;
  /// The score that matters at the end, for the side that moves there.
  int target;
  /// Turns a score at the end into one at the start.
  int sign;

  /// Plays `first`, a safe move, and what it forces. Where that shows whether the move reaches
  /// `start_target`, answers with a floor from that target up or a ceiling below it.
  constexpr std::optional<int> follow(const Node& start, Bitboard first, int start_target) {
    move = first;
    end = start.after(first);
    threats = end.their_threats;
    target = 1 - start_target;
    sign = -1;
    while (true) {
      const Bitboard safe = end.safe_moves();
      if (safe == 0) {
        return sign * -win_score(end.discs + 1);
      }
      if (const int ceiling = win_score(end.discs + 2); ceiling < target) {
        return sign * ceiling;
      }
      if (const int floor = -win_score(end.discs + 3); floor >= target) {
        return sign * floor;
      }
      if (safe != first_of(safe)) {
        const int ceiling = follow_up_ceiling(end);
        return ceiling < target ? std::optional(sign * ceiling) : std::nullopt;
      }
      end = end.after(safe);
      target = 1 - target;
      sign = -sign;
    }
  }
};

}  // namespace tabuleiro::lig4
