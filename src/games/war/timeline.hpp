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
    /// The ticks that each takes.
    int pace = 0;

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
  /// One use of the piece's ability.
  struct Feat {
    int start = 0;
    /// Later than `start` only for a flight or a stun.
    int end = 0;
    /// The other pieces that it touched, in order.
    std::vector<int> targets;
    /// Where a flight lands or a spell bursts.
    std::optional<Cell> cell;

    bool operator==(const Feat&) const = default;
  };

  /// Extends the last run if this attack follows on from it at the same pace.
  void add_attack(int start, int end, int target);
  /// Ends at `tick` the attack that is under way, if any.
  void cut_attack(int tick);
  /// Hits and mends on one tick make one entry.
  void add_hit(int tick, int life_left);
  /// Shots blocked on one tick make one feat.
  void add_block(int tick);

  std::vector<Step> steps;
  std::vector<Attacks> attacks;
  std::vector<Shot> shots;
  std::vector<Hit> hits;
  std::vector<Feat> feats;
  std::optional<int> fall;
  // Life in thousandths. A last blow counts in full, so that hits on one tick need no order.
  int dealt = 0;
  int taken = 0;
  /// Given back to friends.
  int healed = 0;

  bool operator==(const Track&) const = default;
};

/// A track for each piece: Blue's army in order, then Red's. Targets are indices into it.
using Timeline = std::vector<Track>;

}  // namespace tabuleiro::war
