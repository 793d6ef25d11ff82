#pragma once

#include <string>
#include <vector>

#include "war_lab/bot_match.hpp"

namespace tabuleiro::war {

/// A way to shop in Legends that never looks at the opponent.
struct BuyingPlan {
  /// It keeps these in equal numbers as far as the offers allow, and rerolls once if none is on
  /// offer. The gold that they leave goes on other offers.
  std::vector<Kind> wanted;
  /// Otherwise it merges only to make room.
  bool merges_at_once = true;
  /// It fields only `pieces_thrown` in so many first rounds, to collect the loser's income.
  int rounds_thrown = 0;
  int pieces_thrown = 1;
};

/// Every kind, every two and three kinds, and all eight. Each merges at once.
std::vector<BuyingPlan> all_buying_plans();

/// `plan` as it is, merging only for room, and throwing one round or two with one piece or two.
std::vector<BuyingPlan> manners_of(const BuyingPlan& plan);

/// Places what `plan` buys with the search of a bot of `level`, which must be one that searches.
Strategy follow(const BuyingPlan& plan, int level);

/// Such as "KA, merging at once".
std::string describe(const BuyingPlan& plan);

}  // namespace tabuleiro::war
