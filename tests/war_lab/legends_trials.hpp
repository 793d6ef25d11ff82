#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "war_lab/bot_match.hpp"

// What is measured of Legends. The terms are those of docs/contributors/war-balance.md.

namespace tabuleiro::war {

/// Counts from matches between two bots of one level.
struct SelfPlay {
  int matches = 0;
  /// Those whose first round and whole match both had a winner.
  int decided = 0;
  int won_by_first_winner = 0;
  int battles = 0;
  int timed_out = 0;
  int ticks = 0;
  int rerolls = 0;
  /// The army that won each battle.
  std::vector<Army> winning_armies;
  /// The army that won the last battle of each match, if one did.
  std::vector<Army> last_armies;
};

SelfPlay play_itself(int level, int matches, std::uint64_t first_seed);

/// How many of `armies` have a piece of `kind`.
int count_with(const std::vector<Army>& armies, Kind kind);

/// A way to shop that never looks at the opponent.
struct BuyingPlan {
  /// It keeps these in equal numbers as far as the offers allow, and rerolls to find them.
  std::vector<Kind> wanted;
  /// Otherwise it merges only to make room.
  bool merges_at_once = false;
  /// It fields a single piece in so many first rounds, to collect the loser's income.
  int rounds_thrown = 0;
};

/// Every kind, every pair of kinds and all eight, in each manner.
std::vector<BuyingPlan> all_buying_plans();
/// Places in a new random formation each round.
Strategy follow(const BuyingPlan& plan);
std::string describe(const BuyingPlan& plan);

/// The army of Blue's, for at most `gold`, that did best in a climb of `tries` changes against
/// random formations of `rivals`.
Army climb_against(const std::vector<Army>& rivals, int gold, int tries, Chance& chance);

/// The score of Blue's `army`, per mille, against fresh random formations of `rival`.
int score_against(const Army& army, const Army& rival, int battles, Chance& chance);

}  // namespace tabuleiro::war
