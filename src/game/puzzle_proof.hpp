#pragma once

#include "game/analyst.hpp"
#include "game/match.hpp"
#include "game/puzzle.hpp"

// What makes a position a puzzle, for the built-in ones and the mined ones alike. All work is
// counted in nodes, so every machine gives the same answers.

namespace tabuleiro::inline game {

/// A puzzle, and what is needed to judge attempts at it without searching again.
struct ProvenPuzzle {
  /// Not yet rated.
  Puzzle puzzle;
  /// Before each action of the solution. All are exact.
  std::vector<Scores> scores;
};

/// Whether a position is late enough to be judged at once, and leaves a choice worth making.
bool may_be_puzzle(const GridView& view, Scale scale);

/// The puzzle after `log`, which must be legal. Nothing if several actions keep the best result,
/// if it is dull, long or slow to prove, or if `stop` was requested.
std::optional<ProvenPuzzle> prove_puzzle(const Analyst& analyst,
                                         const std::vector<std::string>& log,
                                         const std::stop_token& stop = {});

/// Sets the bots of each level to solve it, and charges for each failure. Once `stop` is
/// requested the answer is worthless.
int first_rating(const GameKind& kind, const ProvenPuzzle& proven,
                 const std::stop_token& stop = {});

/// The best action of `scores`, which are those of `line`. A side that is lost in one move scores
/// all its actions alike, and still blocks what it can.
std::string most_stubborn(const Analyst& analyst, const Line& line, const Scores& scores);

}  // namespace tabuleiro::inline game
