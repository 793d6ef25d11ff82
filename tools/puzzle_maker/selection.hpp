#pragma once

#include <map>
#include <string>
#include <vector>

#include "game/puzzle.hpp"

namespace tabuleiro::puzzle_maker {

/// A growing set of puzzles in which no position comes twice, and no length or difficulty crowds
/// out the others.
class Selection {
public:
  explicit Selection(int size) : size_(size) {}

  bool is_full() const { return std::ssize(puzzles_) == size_; }
  /// Judges all but the rating, which costs the most to find.
  bool wants(const Puzzle& puzzle) const;
  /// For a puzzle that it wants. False if it has enough of that rating.
  bool add(const Puzzle& puzzle);

  std::vector<Puzzle> easiest_first() const;

private:
  int size_;
  /// By id.
  std::map<std::string, Puzzle> puzzles_;
  /// How many there are of each `kind_of` and each `band_of`.
  std::map<std::size_t, int> kinds_;
  std::map<int, int> bands_;
};

}  // namespace tabuleiro::puzzle_maker
