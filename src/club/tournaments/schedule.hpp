#pragma once

#include <vector>

#include "club/tournaments/matching.hpp"
#include "game/chance.hpp"

namespace tabuleiro::club {

/// Several rounds that each pair every vertex of a graph, with no pair used twice. While it is
/// complete it proves that the pairs fixed in its first round lead to no dead end.
///
/// Finding one is NP-hard, so the search climbs at random for a bounded number of steps, and may
/// miss one that exists. The same calls always give the same result.
class Schedule {
public:
  /// `first_round` allows some of the pairs that `later_rounds` does. Both must outlive this.
  Schedule(const Matching::Graph& first_round, const Matching::Graph& later_rounds, int rounds);

  int rounds() const { return static_cast<int>(mates_.size()); }
  int mate(int round, int vertex) const { return mates_[round][vertex]; }

  /// Gives the search a head start. A pair that is not allowed in that round is ignored.
  void suggest(int round, int one, int other);
  /// Fills the gaps. Takes no step, and succeeds, if the suggestions left none.
  bool complete();

  /// Puts a pair in the first round for good, if the schedule can be completed around it.
  /// It must be complete, and stays so.
  bool try_fix(int one, int other);

private:
  struct Gap {
    int round;
    int vertex;
  };

  bool allows(int round, int one, int other) const;
  /// Unpairs whatever is in the way.
  void put(int round, int one, int other);
  void unpair(int round, int vertex);
  void fill(Gap gap);
  bool climb(int steps);

  const Matching::Graph* first_round_;
  const Matching::Graph* later_rounds_;
  /// By round and vertex.
  std::vector<std::vector<int>> mates_;
  /// By two vertices: the round in which they meet.
  std::vector<std::vector<int>> meetings_;
  std::vector<char> fixed_;
  /// Some may have been filled since.
  std::vector<Gap> gaps_;
  Chance chance_{0};
};

}  // namespace tabuleiro::club
