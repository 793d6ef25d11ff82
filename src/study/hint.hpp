#pragma once

#include "club/table_view.hpp"
#include "study/fair_play.hpp"

namespace tabuleiro::study {

struct Hint {
  ScoredAction best;
  /// The game that it is meant for, which may have moved on during the search.
  std::vector<std::string> log;
};

/// Only for a seat of the caller who sees `table`, on its turn, in a game that is neither rated nor
/// in a tournament, nor the copy of one that is.
void give_hint(FairPlay& engine, const Asker& asker, const Catalogue& catalogue,
               const TableView& table, Seat seat, const Reply<Hint>& reply);

}  // namespace tabuleiro::study
