#pragma once

#include "game/match.hpp"
#include "table/view.hpp"

namespace tabuleiro::inline table {

/// A table's match before anyone at the table has acted.
struct TableStart {
  std::unique_ptr<Match> match;
  /// The record's `start_log`, in canonical notation and with its seats.
  std::vector<LoggedAction> opening;
};

/// Refuses a bad board, an illegal action, a position in which the game is over, and any start but
/// the usual one in a game with chance or secrets.
Result<TableStart> start_of(const GameKind& kind, const TableRecord& record);

}  // namespace tabuleiro::inline table
