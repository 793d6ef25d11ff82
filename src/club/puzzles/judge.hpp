#pragma once

#include <span>
#include <stop_token>

#include <boost/describe/enum.hpp>

#include "game/analyst.hpp"
#include "game/puzzle.hpp"

// Judging a try at a puzzle. It keeps nothing: the same moves always meet the same replies, so a
// try is no more than the solver's own moves. Call it off the loop.

namespace tabuleiro::club {

enum class PuzzleVerdict { right, wrong, solved, shown };
BOOST_DESCRIBE_ENUM(PuzzleVerdict, right, wrong, solved, shown)

struct PuzzleStep {
  std::string action;
  Seat seat = 0;
  /// After the action.
  GridView view;
};

struct Judgement {
  PuzzleVerdict verdict = PuzzleVerdict::right;
  /// Both sides' actions from the puzzle's position. They end with the reply to a right move, with
  /// a wrong move itself, and otherwise with the end of the game.
  std::vector<PuzzleStep> steps;
  int moves_left = 0;
  /// Whether the last move, or once it is solved any move, put the win off.
  bool slower = false;
};

/// How many moves that keep the goal solve the puzzle, if the game does not end first.
int length_of(const Puzzle& puzzle);

/// Takes any move that keeps the goal, a slower win too, and stops at the first that does not.
/// Refuses an illegal move.
Result<Judgement> judge_moves(const Analyst& analyst, const Puzzle& puzzle,
                              std::span<const std::string> moves, const std::stop_token& stop = {});

/// The best play of both sides after those of `moves` that are right.
Result<Judgement> show_solution(const Analyst& analyst, const Puzzle& puzzle,
                                std::span<const std::string> moves,
                                const std::stop_token& stop = {});

}  // namespace tabuleiro::club
