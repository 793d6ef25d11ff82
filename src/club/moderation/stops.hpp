#pragma once

#include <string>

#include "club/tables/forfeits.hpp"

// An admin's stop of a table or a tournament. These run inside the store's transaction.

namespace tabuleiro::club {

/// What a stop changed. All is empty for a repeat.
struct Stoppage {
  Forfeits tables;
  /// The id of the tournament that was stopped, or that the table is part of.
  std::string tournament;
  bool ended_tournament = false;
};

/// Refuses a table that has ended in any other way.
Result<Stoppage> store_table_stop(Store& store, const Catalogue& catalogue, const std::string& id,
                                  Time now);
/// Refuses a tournament that has finished.
Result<Stoppage> store_tournament_stop(Store& store, const Catalogue& catalogue,
                                       const std::string& id, Time now);

}  // namespace tabuleiro::club
