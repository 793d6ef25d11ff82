#pragma once

#include <optional>
#include <vector>

#include "games/war/board.hpp"

namespace tabuleiro::war {

/// All that one piece did and suffered in a battle, as docs/programmers/views.md describes it.
struct Track {
  struct Step {
    int start = 0;
    Cell to;

    bool operator==(const Step&) const = default;
  };
  /// Attacks made back to back on one target.
  struct Attacks {
    int start = 0;
    int end = 0;
    int target = 0;

    bool operator==(const Attacks&) const = default;
  };
  struct Shot {
    int launch = 0;
    int landing = 0;
    int target = 0;

    bool operator==(const Shot&) const = default;
  };
  struct Hit {
    int tick = 0;
    int life_left = 0;

    bool operator==(const Hit&) const = default;
  };

  /// Extends the last run if this attack follows on from it.
  void add_attack(int start, int end, int target);
  /// Ends at `tick` the attack that is under way, if any.
  void cut_attack(int tick);
  /// Hits on one tick make one entry.
  void add_hit(int tick, int life_left);

  std::vector<Step> steps;
  std::vector<Attacks> attacks;
  std::vector<Shot> shots;
  std::vector<Hit> hits;
  std::optional<int> fall;

  bool operator==(const Track&) const = default;
};

/// A track for each piece: Blue's army in order, then Red's. Targets are indices into it.
using Timeline = std::vector<Track>;

}  // namespace tabuleiro::war
