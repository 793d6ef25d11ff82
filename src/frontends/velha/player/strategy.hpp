#pragma once

#include <array>
#include <functional>
#include <span>

#include "frontends/velha/player/situation.hpp"

namespace tabuleiro::velha_player {

inline constexpr int top_level = 10;

/// With its only mark in the centre and its opponent on `pair`, the robot picks among `replies`.
struct ForkDefence {
  CellSet pair = 0;
  CellSet replies = 0;
};

/// Every pair that needs an answer. The last four are those that the 2012 robot lacks.
std::span<const ForkDefence> fork_defences();

/// A uniform number in `0..bound-1`.
using Draw = std::function<int(int bound)>;

/// The robot's rules, as listed in docs/players/velha-online.md.
struct Strategy {
  /// The chance, in tenths, that it blocks a line, and separately that it sees a fork coming.
  int level = top_level;
  std::span<const ForkDefence> forks = fork_defences();

  /// Some cell must be free.
  Cell choose(CellSet own, CellSet theirs, const Draw& draw) const;
};

}  // namespace tabuleiro::velha_player
