#pragma once

#include "club/table_view.hpp"
#include "study/desk.hpp"

namespace tabuleiro::study {

inline constexpr Code no_assistance{"no_assistance", Fault::forbidden};

struct Hint {
  ScoredAction best;
  /// The game that it is meant for, which may have moved on during the search.
  std::vector<std::string> log;
};

/// Only for a seat of the caller who sees `table`, on its turn, in a game that is neither rated nor
/// in a tournament.
void give_hint(Desk& desk, const Asker& asker, const Catalogue& catalogue, const TableView& table,
               Seat seat, const Reply<Hint>& reply);

}  // namespace tabuleiro::study
