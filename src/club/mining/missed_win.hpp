#pragma once

#include <optional>
#include <stop_token>

#include "game/puzzle.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {

struct MissedWin {
  Puzzle puzzle;
  /// Who played something else.
  Seat seat = 0;
};

/// The first puzzle in which one of `seats` had a win and let it go, unless it is a built-in one.
/// The table's game must have an analyst, and must not start from a set-up board.
std::optional<MissedWin> find_missed_win(const Table& table, SeatSet seats,
                                         const std::stop_token& stop = {});

}  // namespace tabuleiro::club
