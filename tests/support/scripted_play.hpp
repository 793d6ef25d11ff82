#pragma once

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "game/match.hpp"

namespace tabuleiro {

/// The state after `script`, in a game where one seat acts at a time and actions hold no blanks.
/// Throws if an action is not legal.
template <Game G>
typename G::State after_playing(const std::string& script) {
  Chance chance(0);
  auto state = G::start(complete_setup(G::info()).value(), chance);
  std::istringstream words(script);
  for (std::string word; words >> word;) {
    const Seat seat = G::to_act(state).list().at(0);
    const auto action = G::parse(word).value();
    if (std::ranges::count(G::legal_actions(state, seat), action) == 0) {
      throw std::invalid_argument("illegal action: " + word);
    }
    state = G::apply(state, seat, action, chance);
  }
  return state;
}

/// What a spectator sees after `script`.
template <Game G>
typename G::View view_after(const std::string& script) {
  return G::view(after_playing<G>(script), Viewer{});
}

/// The first action that the bot of the seat to act plans, with its generator seeded by `seed`.
template <Game G, BotFor<G> Bot>
typename G::Action bot_choice(const typename G::State& state, int level, std::uint64_t seed) {
  BotTurn turn{.seat = G::to_act(state).list().at(0), .level = level, .chance = Chance(seed)};
  return Bot::choose(G::view(state, Viewer{turn.seat}), turn).at(0);
}

/// Wins less losses of the bot at `level` against the one at `rival_level`, in a game for two where
/// they take turns to start.
int net_wins(const GameKind& kind, int level, int rival_level, int games);

}  // namespace tabuleiro
