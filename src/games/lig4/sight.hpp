#pragma once

#include "game/chance.hpp"
#include "games/lig4/board.hpp"

namespace tabuleiro::lig4 {

/// Which of a side's fours a player notices.
struct Sight {
  bool rising = true;
  bool falling = true;
  /// Only fours that lie wholly in here.
  Bitboard area = all_slots;

  constexpr bool sees_four(Bitboard discs) const {
    discs &= area;
    return (fours_along(discs, step::up) | fours_along(discs, step::right)) != 0 ||
           (rising && fours_along(discs, step::rising) != 0) ||
           (falling && fours_along(discs, step::falling) != 0);
  }

  constexpr Bitboard threats(Bitboard discs, Bitboard empty) const {
    discs &= area;
    return empty & area &
           (completions_along(discs, step::up) | completions_along(discs, step::right) |
            (rising ? completions_along(discs, step::rising) : 0) |
            (falling ? completions_along(discs, step::falling) : 0));
  }
};

/// A sight with one of the blind spots that people have: for a diagonal, for both, or for whatever
/// is far from the column last played.
Sight draw_blind_spot(Column last, Chance& chance);

}  // namespace tabuleiro::lig4
