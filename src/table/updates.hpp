#pragma once

#include <string>

#include "table/view.hpp"

namespace tabuleiro::inline table {

/// The message that carries a whole table to a watcher.
std::string table_message(const TableView& table);

/// The messages for one watcher who asked for changes: the whole table, and from then on what
/// differs. They are made from that watcher's own views alone, so they tell no more than those do.
class TableUpdates {
public:
  std::string next(const TableView& table);

private:
  /// The watcher's copy, as JSON; empty before the first message.
  std::string told_;
};

}  // namespace tabuleiro::inline table
