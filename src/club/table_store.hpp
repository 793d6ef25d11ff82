#pragma once

#include "club/record.hpp"
#include "club/uptime.hpp"

namespace tabuleiro {

class ChatStore;

/// The tables' part of a `Store`.
class TableStore {
public:
  virtual ~TableStore() = default;

  /// Stores a record but for its log, and returns its key. See also `insert_table`.
  virtual TableKey insert(const TableRecord& record) = 0;
  virtual std::optional<TableRecord> find(const std::string& id) = 0;
  /// Returns false, and writes nothing, if another writer has already used `change.first_number`.
  /// Storing `change.rematch` is left to the caller.
  virtual bool append(TableKey key, const Change& change) = 0;
  /// The first standing to have something due also starts the watch for outages.
  virtual void put_standing(TableKey key, const TableStanding& standing) = 0;

  /// The ids of the first `most` tables that are due later than `after` and no later than `until`.
  virtual std::vector<std::string> due(Time after, Time until, int most) = 0;
  virtual Uptime uptime() = 0;
  virtual void put_uptime(const Uptime& uptime) = 0;

  virtual ChatStore& chat() = 0;
};

}  // namespace tabuleiro
