#pragma once

#include <memory>

#include "club/services/store.hpp"
#include "table/table.hpp"

// Walkovers and stops that are stored in the transaction of whatever caused them. After the commit,
// give each table to `Tables::announce_forfeit`.

namespace tabuleiro::club {

/// The tables as the walkovers left them.
using Forfeits = std::vector<std::shared_ptr<const Table>>;

/// Gives up every unfinished game of the user's, and cancels their waiting tables and their games
/// among bots.
void forfeit_games_of(Store& store, const Catalogue& catalogue, UserId user, Time now,
                      Forfeits& forfeits);

/// Gives up a seat of a game in progress, whether a person or a bot holds it.
void forfeit_seat(Store& store, const Catalogue& catalogue, const std::string& table_id, Seat seat,
                  Time now, Forfeits& forfeits);

/// Cancels a waiting or running table for an admin. Changes nothing if it is over.
void stop_as_admin(Store& store, const Catalogue& catalogue, const std::string& table_id, Time now,
                   Forfeits& forfeits);

}  // namespace tabuleiro::club
