#pragma once

#include <optional>

#include "game/transcript.hpp"

// The Generic Game Format of GGS, NBoard, NTest and Edax.

namespace tabuleiro::reversi {

bool resembles_ggf(std::string_view text);

/// Reads the first game. A name that could not be shown beside a seat is dropped.
Reading<Transcript> read_ggf(std::string_view text);

/// What an engine that is to play on must know, and a transcript leaves out.
struct GgfSituation {
  bool ends_with_pass = false;
  /// By seat, without increments or extensions; nothing for a side that has no clock.
  std::array<std::optional<double>, 2> seconds_left;
};

/// `text` must be one that `read_ggf` accepts.
GgfSituation read_ggf_situation(std::string_view text);

/// The time in a move such as "d2/2.39/1:02.5"; 0 if it has none.
double seconds_taken(std::string_view move);

/// On one line, with passes written. The transcript's line must be legal.
std::string write_ggf(const Transcript& transcript);

}  // namespace tabuleiro::reversi
