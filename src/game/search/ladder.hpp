#pragma once

#include <array>

#include "game/game.hpp"
#include "game/search/alpha_beta.hpp"

namespace tabuleiro::search {

/// How well a bot plays. It errs as people do: it sees only so far, cannot tell close moves apart,
/// and now and then forgets to consider the reply.
struct Skill {
  Limits limits;
  /// How often it looks at its own move only.
  int lapse_percent = 0;
};

/// A skill for each level.
using Ladder = std::array<Skill, top_bot_level + 1>;

/// The limits for one decision, which may be a lapse.
inline Limits draw_limits(const Skill& skill, Chance& chance) {
  Limits limits = skill.limits;
  if (chance.below(100) < skill.lapse_percent) {
    limits.depth = 1;
  }
  return limits;
}

/// One of the moves that look good with `skill`, each as likely as the next.
template <Tree T>
typename T::Move choose_move(const typename T::Position& position, const Skill& skill,
                             BotTurn& turn) {
  if (const auto moves = T::moves(position); moves.size() == 1) {
    return moves.front();
  }
  const Limits limits = draw_limits(skill, turn.chance);
  return turn.chance.pick(analyse<T>(position, limits, turn.stop).candidates).move;
}

/// The same, with the skill of the turn's level.
template <Tree T>
typename T::Move choose_move(const typename T::Position& position, const Ladder& ladder,
                             BotTurn& turn) {
  return choose_move<T>(position, ladder.at(turn.level), turn);
}

}  // namespace tabuleiro::search
