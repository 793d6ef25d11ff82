#include "club/tournaments/matching.hpp"

#include <algorithm>
#include <numeric>

namespace tabuleiro::club {
namespace {

/// The paths from a vertex without a mate whose edges are by turns outside and inside the matching.
/// Each odd cycle that they close, a blossom, is treated as one vertex: its base.
class AlternatingTree {
public:
  AlternatingTree(std::vector<int>& mates, int root)
      : mates_(mates),
        parents_(mates.size(), Matching::single),
        bases_(mates.size()),
        is_outer_(mates.size()) {
    std::iota(bases_.begin(), bases_.end(), 0);
    make_outer(root);
  }

  /// The next vertex whose edges are to be followed; `single` once there is none.
  int next_outer() { return visited_ < outer_.size() ? outer_[visited_++] : Matching::single; }

  /// Returns true if the edge reached a vertex without a mate, and the matching has grown.
  bool follow(int from, int to) {
    if (bases_[from] == bases_[to] || mates_[from] == to) {
      return false;
    }
    if (is_outer_[to]) {
      shrink_blossom(from, to);
    } else if (parents_[to] == Matching::single) {
      parents_[to] = from;
      if (mates_[to] == Matching::single) {
        flip_path_to(to);
        return true;
      }
      make_outer(mates_[to]);
    }
    return false;
  }

private:
  void make_outer(int vertex) {
    if (!is_outer_[vertex]) {
      is_outer_[vertex] = 1;
      outer_.push_back(vertex);
    }
  }

  void flip_path_to(int end) {
    while (end != Matching::single) {
      const int parent = parents_[end];
      const int next = mates_[parent];
      mates_[end] = parent;
      mates_[parent] = end;
      end = next;
    }
  }

  /// The base one step nearer the root; `single` for the root's.
  int base_above(int base) const {
    return mates_[base] == Matching::single ? Matching::single : bases_[parents_[mates_[base]]];
  }

  int common_base(int one, int other) const {
    std::vector<char> above_one(mates_.size());
    for (int base = bases_[one]; base != Matching::single; base = base_above(base)) {
      above_one[base] = 1;
    }
    int base = bases_[other];
    while (!above_one[base]) {
      base = base_above(base);
    }
    return base;
  }

  void shrink_blossom(int one, int other) {
    const int base = common_base(one, other);
    std::vector<char> in_blossom(mates_.size());
    mark_half_cycle(one, other, base, in_blossom);
    mark_half_cycle(other, one, base, in_blossom);
    for (int vertex = 0; vertex < std::ssize(mates_); ++vertex) {
      if (in_blossom[bases_[vertex]]) {
        bases_[vertex] = base;
        make_outer(vertex);
      }
    }
  }

  /// Also points the half's outer vertices round the other way, so that a path can use either half.
  void mark_half_cycle(int vertex, int across, int base, std::vector<char>& in_blossom) {
    while (bases_[vertex] != base) {
      const int mate = mates_[vertex];
      in_blossom[bases_[vertex]] = 1;
      in_blossom[bases_[mate]] = 1;
      parents_[vertex] = across;
      across = mate;
      vertex = parents_[mate];
    }
  }

  std::vector<int>& mates_;
  std::vector<int> parents_;
  std::vector<int> bases_;
  /// An outer vertex is an even number of edges from the root.
  std::vector<char> is_outer_;
  std::vector<int> outer_;
  std::size_t visited_ = 0;
};

}  // namespace

Matching::Matching(Graph may_pair)
    : may_pair_(std::move(may_pair)), mates_(may_pair_.size(), single), fixed_(may_pair_.size()) {
  for (int vertex = 0; vertex < std::ssize(mates_); ++vertex) {
    if (mates_[vertex] == single) {
      augment(vertex);
    }
  }
}

bool Matching::is_perfect() const {
  return std::ranges::count(mates_, single) == 0;
}

void Matching::force(int one, int other) {
  may_pair_[one][other] = 1;
  may_pair_[other][one] = 1;
  mates_[one] = other;
  mates_[other] = one;
}

bool Matching::try_fix(int one, int other) {
  if (!may_pair_[one][other] || is_fixed(one) || is_fixed(other)) {
    return false;
  }
  fixed_[one] = 1;
  fixed_[other] = 1;
  if (mates_[one] == other) {
    return true;
  }
  const std::vector<int> before = mates_;
  mates_[before[one]] = single;
  mates_[before[other]] = single;
  mates_[one] = other;
  mates_[other] = one;
  if (augment(before[one])) {
    return true;
  }
  mates_ = before;
  fixed_[one] = 0;
  fixed_[other] = 0;
  return false;
}

bool Matching::augment(int root) {
  AlternatingTree tree(mates_, root);
  const auto size = static_cast<int>(mates_.size());
  for (int from = tree.next_outer(); from != single; from = tree.next_outer()) {
    // In a dense graph nearly every search ends here, without shrinking a single blossom.
    for (int to = 0; to < size; ++to) {
      if (mates_[to] == single && may_pair_[from][to] && tree.follow(from, to)) {
        return true;
      }
    }
    for (int to = 0; to < size; ++to) {
      if (mates_[to] != single && may_pair_[from][to] && !is_fixed(to)) {
        tree.follow(from, to);
      }
    }
  }
  return false;
}

}  // namespace tabuleiro::club
