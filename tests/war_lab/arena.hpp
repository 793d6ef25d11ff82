#pragma once

#include <string>
#include <vector>

#include "games/war/formation.hpp"

// The terms here are those of docs/contributors/war-balance.md. Scores are per mille, and a draw is
// worth half.

namespace tabuleiro::war {

/// The least score that makes a counter.
inline constexpr int counter_score = 600;

/// An army's score in random formations.
struct Standing {
  Muster army;
  int score = 0;
};

/// An army's score in one formation, as Blue.
struct Counter {
  Army army;
  int score = 0;
};

/// Pits against each other the armies that one amount of gold buys, in seeded random formations.
class Arena {
public:
  /// `effort` is the number of battles in each heat of a race, and in each measurement.
  Arena(const FigureTable& figures, int gold, int effort, std::uint64_t seed);

  /// The full armies by their score against all full armies, best first. Only the head is exact.
  std::vector<Standing> ranking();

  // These score their answer on fresh battles, so the luck that got it chosen does not count.

  /// The other full army that does best against `army`.
  Standing best_reply(const Muster& army);
  /// The full army, and its formation, that do best against `army` among those that `differs`
  /// allows.
  Counter best_counter(const Muster& army, bool (*differs)(const Muster&, const Muster&));
  /// The best of `counter` and some small changes to its formation.
  Counter refine(const Counter& counter, const Muster& army);

private:
  Army deploy(const Muster& army) { return line_up(army, blue, figures_, chance_); }
  static Army deploy(const Army& army) { return army; }

  /// `runner` is a `Standing` or a `Counter`.
  int score_over(int battles, const auto& runner, const std::vector<Muster>& opponents);
  /// Heats, each of which drops the worse two thirds. Leaves the winner first.
  void race(auto& runners, const std::vector<Muster>& opponents);

  FigureTable figures_;
  int effort_;
  Chance chance_;
  /// The armies to which no piece can be added.
  std::vector<Standing> full_armies_;
};

Muster muster_in(const Army& army);

/// Whether at least half of the pieces of `army` are pieces that `other` does not have.
bool is_unlike(const Muster& army, const Muster& other);

/// The best counter found for the price of `army`, or for the starting gold if that is more.
/// The search prefers an unlike army, and stops once its counter is clearly good enough.
Counter counter_at_equal_gold(const FigureTable& figures, const Muster& army, int effort,
                              std::uint64_t seed);

/// Such as "2K 1W".
std::string describe(const Muster& army);

}  // namespace tabuleiro::war
