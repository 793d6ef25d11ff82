#include "frontends/arena/elo.hpp"

#include <cmath>
#include <limits>

namespace tabuleiro::arena {
namespace {

/// The normal distribution has 95% of its weight within this many deviations.
constexpr double z_95 = 1.959964;

double elo_of(double score) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (score <= 0 || score >= 1) {
    return score <= 0 ? -infinity : infinity;
  }
  return 400 * std::log10(score / (1 - score));
}

}  // namespace

EloDifference elo_difference(const WinsAndLosses& balance) {
  const double score = balance.score();
  const double games = balance.games();
  const double doubt = z_95 * z_95 / games;
  const double centre = (score + doubt / 2) / (1 + doubt);
  const double radius = z_95 * std::sqrt((score * (1 - score) + doubt / 4) / games) / (1 + doubt);
  // Rounding would leave the outer bound of an extreme score a hair short of 0 or 1.
  const double lowest = score == 0 ? 0 : centre - radius;
  const double highest = score == 1 ? 1 : centre + radius;
  return {elo_of(score), elo_of(lowest), elo_of(highest)};
}

}  // namespace tabuleiro::arena
