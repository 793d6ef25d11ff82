#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <boost/describe/enum.hpp>

namespace tabuleiro::inline game {

/// The best result that a puzzle's position allows. A lost position is no puzzle.
enum class PuzzleGoal { win, draw };
BOOST_DESCRIBE_ENUM(PuzzleGoal, win, draw)

/// The `Effort` to judge a puzzle with. `Analyst::appraise` then gives exact scores, in
/// milliseconds, wherever a player gets to by keeping the goal. Puzzles are proven with far less.
inline constexpr int puzzle_effort = 8;

/// A position in which exactly one action keeps the best result; see docs/contributors/puzzles.md.
struct Puzzle {
  /// Twelve hexadecimal digits that follow from the position alone, so a new set of puzzles leaves
  /// stored attempts valid. Mirror images and transpositions share it.
  std::string id;
  /// From the usual opening, without passes.
  std::vector<std::string> log;
  /// The best play of both sides to the end of the game, strictly in turns. It starts with the only
  /// action that keeps the goal. Later ones may have equals, and off this line a side may pass.
  std::vector<std::string> solution;
  PuzzleGoal goal = PuzzleGoal::win;
  /// For a win on the scale of speed: how many moves the winner needs, the first included.
  std::optional<int> moves;
  /// From 600 to 2400, by which bot levels solve it.
  int rating = 0;

  bool operator==(const Puzzle&) const = default;
};

/// One line of a game's `puzzles.inc`: the id, the rating, the goal, the moves or 0, the log and
/// the solution, with no space between two actions.
std::string write_puzzle(const Puzzle& puzzle);

/// Reads such lines, for a game whose actions all have `action_length` letters.
std::vector<Puzzle> read_puzzles(std::span<const char* const> lines, std::size_t action_length);

}  // namespace tabuleiro::inline game
