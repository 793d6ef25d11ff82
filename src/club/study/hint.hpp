#pragma once

#include "club/study/fair_play.hpp"
#include "table/view.hpp"

namespace tabuleiro::club::study {

struct Hint {
  ScoredAction best;
  /// The game that it is meant for, which may have moved on during the search.
  std::vector<std::string> log;
};

/// Only for a seat of the caller who sees `table`, on its turn, in a game that is neither rated nor
/// in a tournament, nor the copy of one that is.
void give_hint(FairPlay& engine, const Requester& requester, const Catalogue& catalogue,
               const TableView& table, Seat seat, const Reply<Hint>& reply);

}  // namespace tabuleiro::club::study
