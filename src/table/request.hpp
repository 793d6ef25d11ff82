#pragma once

#include "game/catalogue.hpp"
#include "game/transcript.hpp"
#include "table/record.hpp"

namespace tabuleiro::inline table {

struct TableRequest {
  std::string game;
  /// In turn order.
  std::vector<Occupant> seats;
  /// Options left out take their defaults.
  Setup options;
  /// Only for two different registered players.
  bool rated = false;
  TableSettings settings;
  UserId maker = nobody;
  /// The position, if `settings.opening` asks for one. For a random opening, one that was drawn
  /// already; without it, the table's seed chooses.
  Line start;
};

/// The record of a new table. Refuses a request that its game cannot seat. A record that will not
/// be played needs no `identity`.
Result<TableRecord> new_record(const Catalogue& catalogue, TableRequest request, Moment now,
                               const TableIdentity& identity = {});

}  // namespace tabuleiro::inline table
