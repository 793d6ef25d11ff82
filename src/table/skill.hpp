#pragma once

#include <span>
#include <vector>

#include "game/game.hpp"

// Ratings for games of any number of players: the Plackett-Luce rule of Weng and Lin, "A Bayesian
// Approximation Method for Online Ranking", JMLR 12 (2011).

namespace tabuleiro::inline table {

/// The lead that multiplies a player's odds by e. As on Elo's scale, 400 points are ten to one.
inline constexpr double points_per_logit = 173.71779276130073;

/// What is believed of a player's strength. The defaults are a newcomer's among people.
struct Skill {
  double value = 1500;
  /// Zero for a fixed mark, which no game moves.
  double deviation = 350;

  /// The true strength is within this of `value`, 19 times in 20.
  double margin() const { return 1.96 * deviation; }

  bool operator==(const Skill&) const = default;
};

/// The fixed mark of a built-in level, from 0 to `top_bot_level`.
Skill level_mark(const LevelMarks& marks, int level);

/// A new bot, which may be as weak or as strong as any built-in level.
Skill unknown_bot(const LevelMarks& marks);

struct Placing {
  Skill skill;
  /// Lower is better, and equal places are a tie.
  int place = 0;
};

/// The paper's constants, and the two choices in which `after_game` departs from its defaults.
struct SkillModel {
  /// The deviation of one game's performance from the player's strength: the paper's beta.
  double luck = 0;
  /// How far a strength may wander between two games, so that old results fade.
  double drift = 0;
  /// Whether deviations shrink more slowly than the evidence allows, by the paper's gamma.
  bool damped = false;
  /// Whether those who share the last place drew with each other. If not, they only lost.
  bool losers_draw = false;
};

/// Everyone's skill after one game, in the order given.
std::vector<Skill> after_game(std::span<const Placing> players, const SkillModel& model);

/// The same with the project's model: Elo's scale for any number of players, a drift of 4 points a
/// game, and intervals that mean what they say. Give winners place 0 and all others place 1.
std::vector<Skill> after_game(std::span<const Placing> players);

}  // namespace tabuleiro::inline table
