#pragma once

#include <memory>
#include <span>

#include "game/engine.hpp"
#include "game/grid_view.hpp"
#include "game/transcript.hpp"

namespace tabuleiro::inline game {

/// What a game's exact score measures.
enum class Scale {
  /// The final lead in pieces. Estimates are in the same unit.
  margin,
  /// How early the win comes. Of an estimate, only its chances mean anything to a person.
  speed,
};

/// How a board is labelled so that its actions can be read off it.
enum class Axes { numbered_from_zero, numbered_columns, lettered_columns };

/// The ways to turn a board that leave its game the same.
enum class Symmetry {
  left_and_right,
  /// The four rotations and their mirror images.
  square,
};

struct NamedOpening {
  std::string_view name;
  /// From the usual opening, with spaces between them.
  std::string_view actions;
};

struct AnalystInfo {
  Scale scale = Scale::speed;
  Axes axes = Axes::numbered_from_zero;
  /// A short game in the plainest of its notations.
  std::string_view example;
  Symmetry symmetry = Symmetry::left_and_right;
  /// How many moves lead only to positions that countless games share. Those may be analysed even
  /// while a rated game stands there.
  int opening_moves = 0;
  std::span<const NamedOpening> named_openings;
};

struct Position {
  GridView view;
  /// Nothing until the game is over.
  std::optional<Outcome> outcome;
};

struct ScoredAction {
  std::string action;
  Worth worth;
  /// On the scale of speed, for a certain win or loss: how many moves the winner still needs,
  /// counting this one if it is the winner's.
  std::optional<int> moves_to_win;

  bool operator==(const ScoredAction&) const = default;
};

/// Every legal action of a position, best first.
using Scores = std::vector<ScoredAction>;

/// Solves positions that are written one to a line, and keeps its table from one to the next.
class TextSolver {
public:
  virtual ~TextSolver() = default;

  /// Ignores what follows the position. The score is for the side that the text puts on turn, even
  /// if the game is over or that side's best action is "pass". Nothing if it was cancelled.
  virtual Reading<std::optional<Solution<std::string>>> solve(std::string_view text,
                                                              const SolverControl& control) = 0;
};

struct Puzzle;
struct Formats;

/// A game's engine and notations with their types erased. Any thread may call any member.
class Analyst {
public:
  virtual ~Analyst() = default;

  virtual const AnalystInfo& info() const = 0;

  /// What a `GameReader` reads its files with.
  virtual const Formats& formats() const = 0;
  /// The first game of a text in any of them. A blank text is a game with no moves.
  Reading<Transcript> read(std::string_view text) const;
  /// The game in each notation that can hold it. One that holds only a position gets the one after
  /// `shown` actions. The line must be one that `replay` accepts.
  virtual std::vector<Export> write(const Transcript& transcript, std::size_t shown) const = 0;

  /// The position at the start, and the one after each action.
  virtual Reading<std::vector<Position>> replay(const Line& line) const = 0;
  /// The line's last position, and then the one after each legal action. Empty if `replay` would
  /// refuse the line.
  virtual std::vector<GridView> look_ahead(const Line& line) const = 0;
  /// The line must be one that `replay` accepts. Empty if the game is over.
  virtual Scores appraise(const Line& line, const Effort& effort) const = 0;
  virtual std::unique_ptr<TextSolver> solver(const SolverOptions& options) const = 0;
  /// The exact score at the end of a line that `replay` accepts, with a best action. The game must
  /// not be over. Nothing if it was cancelled.
  virtual std::optional<Solution<std::string>> solve(const Line& line, const SolverOptions& options,
                                                     const SolverControl& control) const = 0;

  /// The built-in puzzles, easiest first. The first call reads them.
  virtual const std::vector<Puzzle>& puzzles() const = 0;
};

}  // namespace tabuleiro::inline game
