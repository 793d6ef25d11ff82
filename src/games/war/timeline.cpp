#include "games/war/timeline.hpp"

#include <algorithm>

namespace tabuleiro::war {

void Track::add_attack(int start, int end, int target) {
  const int pace = end - start;
  if (!attacks.empty() && attacks.back().end == start && attacks.back().target == target &&
      attacks.back().pace == pace) {
    attacks.back().end = end;
  } else {
    attacks.push_back({start, end, target, pace});
  }
}

void Track::cut_attack(int tick) {
  if (!attacks.empty()) {
    attacks.back().end = std::min(attacks.back().end, tick);
  }
}

void Track::add_hit(int tick, int life_left) {
  if (hits.empty() || hits.back().tick != tick) {
    hits.push_back({tick});
  }
  hits.back().life_left = std::max(life_left, 0);
}

void Track::add_block(int tick) {
  if (feats.empty() || feats.back().start != tick) {
    feats.push_back({tick, tick});
  }
}

}  // namespace tabuleiro::war
