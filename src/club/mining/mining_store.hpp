#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "game/puzzle.hpp"

namespace tabuleiro::club {

/// A win that someone missed in a public game of the club. Its goal is always a win.
struct MinedPuzzle {
  Puzzle puzzle;
  /// The public id of its table, whose review gives the answer away.
  std::string table_id;
  /// When that game ended.
  Time played_at;

  bool operator==(const MinedPuzzle&) const = default;
};

/// The part of a `Store` that keeps missed wins. No id is that of a built-in puzzle. A puzzle may
/// go at any time, to make room or because its game is no longer public.
class MiningStore {
public:
  virtual ~MiningStore() = default;

  /// Up to `most` puzzles of `game`, the latest played first.
  virtual std::vector<MinedPuzzle> newest(const std::string& game, int most) = 0;
  virtual std::optional<MinedPuzzle> find(const std::string& game, const std::string& id) = 0;
};

}  // namespace tabuleiro::club
