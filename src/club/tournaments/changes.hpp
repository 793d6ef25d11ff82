#pragma once

#include <functional>

#include "club/tables/forfeits.hpp"
#include "club/tournaments/tournament.hpp"

// Changing a stored tournament, with its tables. These run inside the store's transaction.

namespace tabuleiro::club {

using TournamentEdit = std::function<Result<>(Tournament&)>;

/// A tournament before and after `pair_next_round`.
struct PairedRound {
  Tournament before;
  Tournament after;
};

struct TournamentChange {
  Tournament tournament;
  /// Nothing was stored: pair this tournament's next round, and make the change again with it.
  bool needs_pairing = false;
  std::vector<TableRecord> new_tables;
  Forfeits forfeits;
};

Result<Tournament> find_tournament(Store& store, const std::string& id);

/// Applies `edit`, then whatever step is due. It never pairs a Swiss, which would hold up every
/// other writer: it takes the round from `paired`, if that was made from just the tournament that
/// the change has come to. `paired` may be null.
Result<TournamentChange> change_tournament(Store& store, const Catalogue& catalogue,
                                           const std::string& id, const TournamentEdit& edit,
                                           const PairedRound* paired, Time now);

/// Stores `after`, and ends the table of each game that was in progress in `before` and has since
/// been ruled on. So standings and players' figures always tell of the same result.
Forfeits store_with_rulings(Store& store, const Catalogue& catalogue, const Tournament& before,
                            const Tournament& after, Time now);

}  // namespace tabuleiro::club
