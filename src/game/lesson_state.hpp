#pragma once

#include <span>

#include "game/lesson.hpp"

namespace tabuleiro::inline game {

/// The state that `log` leads to from `start`, for a judge that needs the game's own types.
/// `start` must be the usual opening and legal actions, and so must `log`.
template <Game G>
typename G::State state_after(const StartingPosition& start, std::span<const StepAction> log = {}) {
  Chance chance(start.seed);
  typename G::State state = G::start(complete_setup(G::info(), start.setup).value(), chance);
  for (const auto& [text, seat] : start.actions) {
    const Seat actor = seat ? *seat : G::to_act(state).list().front();
    state = G::apply(state, actor, G::parse(text).value(), chance);
  }
  for (const auto& [seat, text] : log) {
    state = G::apply(state, seat, G::parse(text).value(), chance);
  }
  return state;
}

}  // namespace tabuleiro::inline game
