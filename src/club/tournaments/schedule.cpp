#include "club/tournaments/schedule.hpp"

#include <utility>

namespace tabuleiro::club {
namespace {

constexpr int never = -1;
constexpr int steps_to_complete = 20'000;
constexpr int steps_to_fix = 3'000;
/// One step in so many may undo two pairs, which gets the search out of a closed circuit.
constexpr int steps_to_a_jolt = 200;

}  // namespace

Schedule::Schedule(const Matching::Graph& first_round, const Matching::Graph& later_rounds,
                   int rounds)
    : first_round_(&first_round),
      later_rounds_(&later_rounds),
      mates_(rounds, std::vector(first_round.size(), Matching::single)),
      meetings_(first_round.size(), std::vector(first_round.size(), never)),
      fixed_(first_round.size()) {}

void Schedule::suggest(int round, int one, int other) {
  if (allows(round, one, other)) {
    put(round, one, other);
  }
}

bool Schedule::complete() {
  gaps_.clear();
  for (int round = 0; round < rounds(); ++round) {
    for (int vertex = 0; vertex < std::ssize(fixed_); ++vertex) {
      if (mates_[round][vertex] == Matching::single) {
        gaps_.push_back({round, vertex});
      }
    }
  }
  return climb(steps_to_complete);
}

bool Schedule::try_fix(int one, int other) {
  if (!allows(0, one, other)) {
    return false;
  }
  Schedule trial = *this;
  trial.put(0, one, other);
  trial.fixed_[one] = 1;
  trial.fixed_[other] = 1;
  if (!trial.climb(steps_to_fix)) {
    return false;
  }
  *this = std::move(trial);
  return true;
}

bool Schedule::allows(int round, int one, int other) const {
  if (round == 0) {
    return (*first_round_)[one][other] && !fixed_[one] && !fixed_[other];
  }
  return (*later_rounds_)[one][other] && (!fixed_[one] || mates_[0][one] != other);
}

void Schedule::put(int round, int one, int other) {
  if (const int elsewhere = meetings_[one][other]; elsewhere != never) {
    unpair(elsewhere, one);
  }
  unpair(round, one);
  unpair(round, other);
  mates_[round][one] = other;
  mates_[round][other] = one;
  meetings_[one][other] = round;
  meetings_[other][one] = round;
}

void Schedule::unpair(int round, int vertex) {
  const int other = mates_[round][vertex];
  if (other == Matching::single) {
    return;
  }
  for (const auto& [from, to] : {std::pair(vertex, other), std::pair(other, vertex)}) {
    mates_[round][from] = Matching::single;
    meetings_[from][to] = never;
    gaps_.push_back({round, from});
  }
}

/// Draws lots among the mates that undo the fewest pairs.
void Schedule::fill(Gap gap) {
  const bool jolts = chance_.below(steps_to_a_jolt) == 0;
  std::vector<int> best;
  int fewest = 2;
  for (int other = 0; other < std::ssize(fixed_); ++other) {
    if (!allows(gap.round, gap.vertex, other)) {
      continue;
    }
    const int undone = (mates_[gap.round][other] == Matching::single ? 0 : 1) +
                       (meetings_[gap.vertex][other] == never ? 0 : 1);
    if (undone < fewest && !jolts) {
      fewest = undone;
      best.clear();
    }
    if (undone <= fewest) {
      best.push_back(other);
    }
  }
  if (!best.empty()) {
    put(gap.round, gap.vertex, chance_.pick(best));
  }
}

bool Schedule::climb(int steps) {
  while (!gaps_.empty()) {
    Gap& gap = gaps_[chance_.below(static_cast<int>(gaps_.size()))];
    if (mates_[gap.round][gap.vertex] != Matching::single) {
      gap = gaps_.back();
      gaps_.pop_back();
    } else if (steps-- > 0) {
      fill(gap);
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace tabuleiro::club
