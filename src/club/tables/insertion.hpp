#pragma once

#include "club/services/store.hpp"
#include "table/request.hpp"

// These run inside the store's transaction, and refuse before they write anything. After the
// commit, give the record to `Tables::announce`.

namespace tabuleiro::club {

/// How many one user may have running.
inline constexpr int most_games_among_bots = 50;

/// Stores a new table. If every seat is taken, its game and its clocks start at `now`.
Result<TableRecord> insert_table(Store& store, const Catalogue& catalogue, TableRequest request,
                                 Time now);

/// Stores a record with whatever log it has, and returns it with its key. Its result, if it has
/// one, counts for nobody.
Result<TableRecord> insert_record(Store& store, const Catalogue& catalogue, TableRecord record);

}  // namespace tabuleiro::club
