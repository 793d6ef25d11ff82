#pragma once

#include "club/services/services.hpp"
#include "table/request.hpp"

// Making a new table: its id and seed, its cost to its maker, and its place in the store.

namespace tabuleiro::club {

/// How many one user may have running.
inline constexpr int most_games_among_bots = 50;

TableIdentity random_identity();

/// Refuses unless its maker's shares have room for the table and its deposit.
Result<> check_share_for(Services& services, const TableRecord& record);
/// The deposit is given back when the game ends.
void charge_maker(Services& services, const TableRecord& record);
/// For a table that was charged and then not stored.
void refund_maker(Services& services, const TableRecord& record);

// These two run inside the store's transaction, and refuse before they write anything. After the
// commit, give the record to `Tables::announce`.

/// Stores a new table. If every seat is taken, its game and its clocks start at `now`.
Result<TableRecord> insert_table(Store& store, const Catalogue& catalogue, TableRequest request,
                                 Time now);

/// Stores a record with whatever log it has, and returns it with its key.
Result<TableRecord> insert_record(Store& store, const Catalogue& catalogue, TableRecord record);

}  // namespace tabuleiro::club
