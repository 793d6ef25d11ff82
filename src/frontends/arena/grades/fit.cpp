#include "frontends/arena/grades/fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace tabuleiro::arena {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

/// Up to six players can share a first place in whole parts, whose sum has no order.
constexpr int parts_of_a_win = 60;
/// The log-probability falls by this much at the ends of a 95% interval.
constexpr double fall_at_the_bounds = 1.96 * 1.96 / 2;
constexpr double fit_tolerance = 0.01;

/// Gauss-Jordan elimination, which needs no pivoting as the matrix is positive definite.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double divisor = std::exchange(matrix[pivot][pivot], 1);
    for (double& cell : matrix[pivot]) {
      cell /= divisor;
    }
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      const double factor = row == pivot ? 0 : std::exchange(matrix[row][pivot], 0);
      for (std::size_t column = 0; factor != 0 && column < matrix.size(); ++column) {
        matrix[row][column] -= factor * matrix[pivot][column];
      }
    }
  }
  return matrix;
}

Vector moved_along(Vector point, const Vector& direction, double distance) {
  for (std::size_t index = 0; index < point.size(); ++index) {
    point[index] += distance * direction[index];
  }
  return point;
}

/// How probable each set of ratings is, given the priors and the games.
class Posterior {
public:
  Posterior(const std::vector<Skill>& priors, const std::vector<Bout>& bouts) : priors_(priors) {
    for (const Bout& bout : bouts) {
      std::vector<int> players = bout.players;
      std::ranges::sort(players);
      Meetings& meetings = meetings_[players];
      ++meetings.games;
      for (const int player : bout.first) {
        meetings.parts_won[player] += parts_of_a_win / static_cast<double>(bout.first.size());
      }
    }
  }

  double log_at(const Vector& ratings) const {
    double sum = 0;
    for (std::size_t player = 0; player < priors_.size(); ++player) {
      sum -= std::pow(ratings[player] - priors_[player].value, 2) * precision_of(player) / 2;
    }
    for (const auto& [players, meetings] : meetings_) {
      for (const auto& [player, parts] : meetings.parts_won) {
        sum += std::log(chance_of(player, players, ratings)) * parts / parts_of_a_win;
      }
    }
    return sum;
  }

  struct Shape {
    /// Newton's step towards the peak.
    Vector step;
    Matrix covariance;
  };

  Shape shape_at(const Vector& ratings) const {
    const std::size_t size = priors_.size();
    Vector slope(size);
    Matrix curvature(size, Vector(size));
    for (std::size_t player = 0; player < size; ++player) {
      slope[player] = (priors_[player].value - ratings[player]) * precision_of(player);
      curvature[player][player] = is_mark(player) ? 1 : precision_of(player);
    }
    for (const auto& [players, meetings] : meetings_) {
      add_games(players, meetings, ratings, slope, curvature);
    }
    Shape shape{Vector(size), inverse_of(std::move(curvature))};
    for (std::size_t player = 0; player < size; ++player) {
      if (!is_mark(player)) {
        shape.step = moved_along(std::move(shape.step), shape.covariance[player], slope[player]);
      }
    }
    return shape;
  }

  bool is_mark(std::size_t player) const { return priors_[player].deviation == 0; }

private:
  /// All the games of one set of players.
  struct Meetings {
    double games = 0;
    std::map<int, double> parts_won;
  };

  static double chance_of(int player, const std::vector<int>& players, const Vector& ratings) {
    double odds = 0;
    for (const int other : players) {
      odds += std::exp((ratings[other] - ratings[player]) / points_per_logit);
    }
    return 1 / odds;
  }

  double precision_of(std::size_t player) const {
    return is_mark(player) ? 0 : std::pow(priors_[player].deviation, -2);
  }

  void add_games(const std::vector<int>& players, const Meetings& meetings, const Vector& ratings,
                 Vector& slope, Matrix& curvature) const {
    for (const auto& [player, parts] : meetings.parts_won) {
      slope[player] += parts / parts_of_a_win / points_per_logit;
    }
    for (const int player : players) {
      if (is_mark(player)) {
        continue;
      }
      const double expected = meetings.games * chance_of(player, players, ratings);
      const double weight = expected / points_per_logit / points_per_logit;
      slope[player] -= expected / points_per_logit;
      curvature[player][player] += weight;
      for (const int other : players) {
        curvature[player][other] -=
            is_mark(other) ? 0 : weight * chance_of(other, players, ratings);
      }
    }
  }

  const std::vector<Skill>& priors_;
  std::map<std::vector<int>, Meetings> meetings_;
};

/// Newton's method, with each step halved until it climbs.
Vector peak_of(const Posterior& posterior, Vector ratings) {
  const auto is_small = [](double points) { return std::abs(points) < fit_tolerance; };
  constexpr int most_steps = 200;
  for (int steps = 0; steps < most_steps; ++steps) {
    const Vector step = posterior.shape_at(ratings).step;
    if (std::ranges::all_of(step, is_small)) {
      break;
    }
    const double height = posterior.log_at(ratings);
    double length = 1;
    while (posterior.log_at(moved_along(ratings, step, length)) < height) {
      length /= 2;
    }
    ratings = moved_along(ratings, step, length);
  }
  return ratings;
}

/// How many times `direction` leads from `peak` to the edge of the 95% region.
double distance_to_bound(const Posterior& posterior, const Vector& peak, const Vector& direction,
                         double first_guess) {
  const double bound = posterior.log_at(peak) - fall_at_the_bounds;
  const auto is_inside = [&](double distance) {
    return posterior.log_at(moved_along(peak, direction, distance)) > bound;
  };
  double inside = 0;
  double outside = first_guess;
  while (is_inside(outside)) {
    inside = std::exchange(outside, 2 * outside);
  }
  constexpr int halvings = 12;
  for (int halving = 0; halving < halvings; ++halving) {
    const double middle = (inside + outside) / 2;
    (is_inside(middle) ? inside : outside) = middle;
  }
  return outside;
}

}  // namespace

std::vector<FittedRating> fit_ratings(const std::vector<Skill>& priors,
                                      const std::vector<Bout>& bouts) {
  const Posterior posterior(priors, bouts);
  Vector start(priors.size());
  std::ranges::transform(priors, start.begin(), &Skill::value);
  const Vector peak = peak_of(posterior, start);
  const Matrix covariance = posterior.shape_at(peak).covariance;

  std::vector<FittedRating> ratings;
  for (std::size_t player = 0; player < priors.size(); ++player) {
    // As one rating moves the others follow by its covariances, so their doubt widens its interval.
    const double variance = covariance[player][player];
    const auto bound = [&](double sign) {
      const double guess = sign * 2 / std::sqrt(variance);
      return posterior.is_mark(player)
                 ? peak[player]
                 : peak[player] +
                       variance * distance_to_bound(posterior, peak, covariance[player], guess);
    };
    ratings.push_back({peak[player], bound(-1), bound(1)});
  }
  return ratings;
}

}  // namespace tabuleiro::arena
