#pragma once

#include <vector>

namespace tabuleiro::club {

/// A largest set of disjoint pairs in a graph (Edmonds' blossom algorithm), in which pairs can be
/// fixed one at a time. Fixing one costs a single search, where solving afresh would cost one for
/// each vertex.
class Matching {
public:
  static constexpr int single = -1;

  /// `may_pair[a][b]` says whether two vertices may be paired. It is symmetric.
  using Graph = std::vector<std::vector<char>>;

  explicit Matching(Graph may_pair);

  /// `single` for a vertex that is left out.
  int mate(int vertex) const { return mates_[vertex]; }
  bool is_perfect() const;

  /// Pairs two vertices that are left out, though the graph forbids it.
  void force(int one, int other);

  /// Pairs two vertices for good, unless that would leave someone out. The matching must be
  /// perfect.
  bool try_fix(int one, int other);
  bool is_fixed(int vertex) const { return fixed_[vertex] != 0; }

private:
  /// Rearranges the pairs so that `root`, which is left out, has a mate too.
  bool augment(int root);

  Graph may_pair_;
  std::vector<int> mates_;
  std::vector<char> fixed_;
};

}  // namespace tabuleiro::club
