#pragma once

#include <cstdint>

#include "game/game.hpp"

namespace tabuleiro::inline game {

/// The number of action sequences of length `depth` from `state`, in a game without chance.
/// A finished game is not extended.
template <Game G>
std::uint64_t count_sequences(const typename G::State& state, int depth, Chance& unused) {
  if (depth == 0) {
    return 1;
  }
  std::uint64_t sequences = 0;
  const SeatSet to_act = G::to_act(state);
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (!to_act.contains(seat)) {
      continue;
    }
    for (const auto& action : G::legal_actions(state, seat)) {
      sequences +=
          depth == 1 ? 1
                     : count_sequences<G>(G::apply(state, seat, action, unused), depth - 1, unused);
    }
  }
  return sequences;
}

}  // namespace tabuleiro::inline game
