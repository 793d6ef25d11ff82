#pragma once

#include "store/sqlite_chat.hpp"
#include "store/sqlite_connection.hpp"

namespace tabuleiro {

/// In turn order.
std::vector<Occupant> stored_seats(SqliteConnection& connection, TableKey key);

class SqliteTables final : public TableStore {
public:
  explicit SqliteTables(SqliteConnection& connection) : connection_(connection) {}

  TableKey insert(const TableRecord& record) override;
  std::optional<TableRecord> find(const std::string& id) override;
  bool append(TableKey key, const Change& change) override;
  void put_standing(TableKey key, const TableStanding& standing) override;
  std::vector<std::string> due(Time after, Time until, int most) override;
  Uptime uptime() override;
  void put_uptime(const Uptime& uptime) override;
  ChatStore& chat() override { return chat_; }

private:
  void put_seat(TableKey key, Seat seat, const Occupant& occupant);
  void conclude(TableKey key, const Conclusion& conclusion, Time at);
  std::vector<Entry> entries_of(TableKey key);

  SqliteConnection& connection_;
  SqliteChat chat_{connection_};
};

}  // namespace tabuleiro
