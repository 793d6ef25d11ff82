#include "club/ratings/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tabuleiro::club {
namespace {

/// Rating points to one unit of the system's own scale.
constexpr double glicko_scale = 400 / std::numbers::ln10;
/// Limits how fast volatility changes.
constexpr double tau = 0.5;
constexpr double volatility_tolerance = 1e-6;

double squared(double number) {
  return number * number;
}

/// How much a game says, given how uncertain the opponent's rating is. Glickman's g.
double weight_of(const Rating& opponent) {
  return 1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
}

/// The root of `f` between `a` and `b`, by the Illinois algorithm.
template <class Function>
double root_between(double a, double b, const Function& f) {
  double at_a = f(a);
  double at_b = f(b);
  while (std::abs(b - a) > volatility_tolerance) {
    const double c = a + (a - b) * at_a / (at_b - at_a);
    const double at_c = f(c);
    if (at_c * at_b <= 0) {
      a = b;
      at_a = at_b;
    } else {
      at_a /= 2;
    }
    b = c;
    at_b = at_c;
  }
  return a;
}

/// `spread` is the variance of the rating plus that of the games' evidence.
double next_volatility(double volatility, double improvement, double spread) {
  const double start = std::log(squared(volatility));
  const double excess = squared(improvement) - spread;
  const auto f = [&](double x) {
    const double variance = std::exp(x);
    return variance * (excess - variance) / (2 * squared(spread + variance)) -
           (x - start) / squared(tau);
  };
  double bound = excess > 0 ? std::log(excess) : start - tau;
  while (excess <= 0 && f(bound) < 0) {
    bound -= tau;
  }
  return std::exp(root_between(start, bound, f) / 2);
}

}  // namespace

Rating after_games(const Rating& rating, std::span<const Encounter> games) {
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, points] : games) {
    const double weight = weight_of(opponent);
    const double lead = (rating.value - opponent.value) / glicko_scale;
    const double expected = 1 / (1 + std::exp(-weight * lead));
    information += squared(weight) * expected * (1 - expected);
    surprise += weight * (points - expected);
  }
  const double variance = squared(rating.deviation / glicko_scale);
  const double volatility =
      next_volatility(rating.volatility, surprise / information, variance + 1 / information);
  const double next_variance = 1 / (1 / (variance + squared(volatility)) + information);
  return {rating.value + glicko_scale * next_variance * surprise,
          glicko_scale * std::sqrt(next_variance), volatility};
}

Rating after_rest(const Rating& rating, double periods) {
  const double drift = std::max(periods, 0.0) * squared(rating.volatility * glicko_scale);
  const double deviation = std::sqrt(squared(rating.deviation) + drift);
  return {rating.value, std::min(deviation, Rating{}.deviation), rating.volatility};
}

}  // namespace tabuleiro::club
