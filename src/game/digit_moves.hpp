#pragma once

#include <optional>

#include "game/transcript.hpp"

// Tells moves that are single digits from the move numbers, scores and results written among them.

namespace tabuleiro::inline game {

/// What a game's digits can mean.
struct DigitRange {
  /// Every digit that is a move.
  std::string_view moves;
  /// No score is further from zero.
  int top_score = 0;
};

struct DigitMoves {
  struct Obstacle {
    Flaw flaw = Flaw::not_a_move;
    std::string text;
  };

  /// One character a move, not yet checked against the rules.
  std::string digits;
  /// What stands after those moves and keeps the text from being read.
  std::optional<Obstacle> obstacle;
  /// The end of the text, from where its next game starts.
  std::string_view rest;
};

/// The first game of a text that went through `simplify`.
DigitMoves split_digit_game(std::string_view simple, const DigitRange& range);

/// One line, in which a remark may follow the moves. A lone "-" stands for no moves.
DigitMoves split_digit_problem(std::string_view line, const DigitRange& range);

}  // namespace tabuleiro::inline game
