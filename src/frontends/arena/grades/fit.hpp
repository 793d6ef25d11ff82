#pragma once

#include <vector>

#include "table/skill.hpp"

namespace tabuleiro::arena {

/// Who played a game, and who among them came first. In a draw several do.
struct Bout {
  std::vector<int> players;
  std::vector<int> first;
};

/// A rating and its 95% interval, which is lopsided after nearly all wins or all losses.
struct FittedRating {
  double value = 0;
  double low = 0;
  double high = 0;

  bool operator==(const FittedRating&) const = default;
};

/// The ratings that best explain all of `bouts` at once, whatever their order. A player comes first
/// with odds of ten to one for each 400 points of lead: Bradley and Terry's model for two, and
/// Luce's for more. Players are places in `priors`, where a deviation of zero is a fixed mark.
std::vector<FittedRating> fit_ratings(const std::vector<Skill>& priors,
                                      const std::vector<Bout>& bouts);

}  // namespace tabuleiro::arena
