#pragma once

#include "club/ladder/matchmaking.hpp"
#include "club/services/store.hpp"

// The start and the end of a ladder's game. What takes a store runs in its transaction.

namespace tabuleiro::club {

inline constexpr std::chrono::seconds ladder_turn{10};
/// Where seats act at once, a turn is many actions.
inline constexpr std::chrono::seconds long_ladder_turn{30};
/// After a game in which a bot ran out of time. It doubles with each such game in a row. Even the
/// first outlasts every sign that a bot which has gone is online.
inline constexpr std::chrono::seconds first_ladder_rest{60};
inline constexpr std::chrono::minutes longest_ladder_rest{32};

/// The ruleset whose ladder a table is on, if it is on any.
Ruleset ladder_of(const Catalogue& catalogue, const TableRecord& record);

/// With every entrant, online or not.
LadderField read_ladder_field(Store& store);

/// After the commit, give the record to `Tables::announce`.
TableRecord start_ladder_game(Store& store, const Catalogue& catalogue, const PlannedGame& plan,
                              Time now);

/// Charges for a game that has just ended, and rates it. Does nothing unless it is the ladder's.
void settle_ladder_game(Store& store, const Catalogue& catalogue, TableKey key);

}  // namespace tabuleiro::club
