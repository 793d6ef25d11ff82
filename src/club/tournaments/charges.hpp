#pragma once

#include <span>

#include "club/services/shares.hpp"
#include "club/tournaments/tournament.hpp"

// What a tournament takes from the shares of its host and its entrants.
namespace tabuleiro::club {

/// Charges the host of an open tournament for its pairings, and takes a deposit for the games that
/// its built-in bots can play at once.
Result<> charge_start(Shares& shares, const Tournament& tournament);

/// Charges each new table to its first person, or else to the host, and gives the deposit back once
/// the tournament is over. Never refuses, since a round cannot wait for one entrant.
void charge_progress(Shares& shares, const Tournament& tournament,
                     std::span<const TableRecord> new_tables);

}  // namespace tabuleiro::club
