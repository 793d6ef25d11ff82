#pragma once

#include "game/transcript.hpp"
#include "games/reversi/rules.hpp"

namespace tabuleiro::reversi {

/// A position as it is written down: unlike in a `Board`, the side on turn may have to pass.
struct Diagram {
  /// By seat.
  std::array<Bitboard, 2> discs{};
  Seat turn = black;

  bool operator==(const Diagram&) const = default;
};

Diagram diagram_of(const Board& board);
/// With any forced pass made.
Rules::State state_of(const Diagram& diagram);

struct ObfReading {
  Diagram diagram;
  /// What follows the side to move.
  std::string_view rest;
};

// `simple` is text that went through `simplify`.

/// Whether it starts as a board does, rightly or not.
bool resembles_obf(std::string_view simple);
/// The 64 squares, which may be broken into rows, and then the side to move.
Reading<ObfReading> read_obf(std::string_view simple);

/// The diagram that a `Line::start` stands for. Only remarks, after a semicolon, may follow it.
Reading<Diagram> read_start(std::string_view start);

/// Without the closing semicolon. GGF writes Black as `*`.
std::string write_obf(const Diagram& diagram, char black_mark = 'X');

}  // namespace tabuleiro::reversi
