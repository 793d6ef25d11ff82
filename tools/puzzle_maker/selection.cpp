#include "selection.hpp"

#include <algorithm>

namespace tabuleiro::puzzle_maker {
namespace {

// The most of a set that one kind or one band may take.
constexpr int percent_for_draws_or_single_moves = 8;
constexpr int percent_for_a_length = 20;
constexpr int percent_for_a_band = 17;

/// The moves that a win takes, and 0 for any draw.
std::size_t kind_of(const Puzzle& puzzle) {
  return puzzle.goal == PuzzleGoal::win ? (puzzle.solution.size() + 1) / 2 : 0;
}

int band_of(const Puzzle& puzzle) {
  return puzzle.rating / 200;
}

}  // namespace

bool Selection::wants(const Puzzle& puzzle) const {
  const std::size_t kind = kind_of(puzzle);
  const int percent = kind <= 1 ? percent_for_draws_or_single_moves : percent_for_a_length;
  const int taken = kinds_.contains(kind) ? kinds_.at(kind) : 0;
  return !puzzles_.contains(puzzle.id) && 100 * taken < percent * size_;
}

bool Selection::add(const Puzzle& puzzle) {
  int& band = bands_[band_of(puzzle)];
  if (100 * band >= percent_for_a_band * size_) {
    return false;
  }
  ++band;
  ++kinds_[kind_of(puzzle)];
  puzzles_.emplace(puzzle.id, puzzle);
  return true;
}

std::vector<Puzzle> Selection::easiest_first() const {
  std::vector<Puzzle> puzzles;
  puzzles.reserve(puzzles_.size());
  for (const auto& [id, puzzle] : puzzles_) {
    puzzles.push_back(puzzle);
  }
  std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
  return puzzles;
}

}  // namespace tabuleiro::puzzle_maker
