#pragma once

namespace tabuleiro::search {

/// The worth of a position to one side; its negation is the worth to the other. Every proven win is
/// above every estimate, and a draw is 0.
using Score = int;

/// No search looks further ahead than this many moves.
inline constexpr int max_depth = 64;

/// Estimates lie within plus or minus this.
inline constexpr Score max_estimate = 100'000;

/// Above every score.
inline constexpr Score unbounded = 1'000'000;

/// The score of a game that ends `ply` moves from now, won by `margin` (lost, if it is negative).
/// A wider win is better, then a quicker one; so a narrower loss is better, then a slower one.
constexpr Score final_score(int margin, int ply) {
  if (margin < 0) {
    return -final_score(-margin, ply);
  }
  return margin == 0 ? 0 : max_estimate + margin * (max_depth + 1) - ply;
}

/// Whether `score` is a proven win or a proven loss.
constexpr bool is_decisive(Score score) {
  return score > max_estimate || score < -max_estimate;
}

}  // namespace tabuleiro::search
