#pragma once

#include "club/tables/forfeits.hpp"
#include "club/tournaments/tournament.hpp"

// Games that a tournament decides away from their tables. These run inside the store's transaction.

namespace tabuleiro::club {

/// Does what a host who has gone no longer can: rules against whoever keeps a round from ending.
void rule_on_deserted_games(Store& store, Tournament& tournament, Time now);

/// Stores `after`, and ends the table of each game that was in progress in `before` and has since
/// been ruled on. So standings and players' figures always tell of the same result.
Forfeits store_with_rulings(Store& store, const Catalogue& catalogue, const Tournament& before,
                            const Tournament& after, Time now);

}  // namespace tabuleiro::club
