#pragma once

#include "store/sql/chat.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

/// In turn order.
std::vector<Occupant> stored_seats(SqlConnection& connection, TableKey key);

class SqlTables final : public TableStore {
public:
  explicit SqlTables(SqlConnection& connection) : connection_(connection) {}

  TableKey insert(const TableRecord& record) override;
  std::optional<TableRecord> find(const std::string& id) override;
  std::vector<Entry> entries_from(TableKey key, int first_number) override;
  std::vector<TableVersion> versions(const std::vector<TableKey>& keys) override;
  bool append(TableKey key, const Change& change) override;
  void put_standing(TableKey key, const TableStanding& standing) override;
  std::vector<std::string> made_without_a_seat(UserId maker) override;
  int count_running_among_bots(UserId maker) override;
  DueTables due(DueMark after, Time until, int most) override;
  bool postpone(TableKey key, Time due_by, Time until) override;
  void note_seen(const std::vector<TableKey>& keys, Seat seat, Time at) override;
  void note_seen_everywhere(const std::vector<UserId>& users, Time at) override;
  std::vector<SeatSighting> sightings(const std::vector<TableKey>& keys) override;
  std::optional<Time> clock() override;
  Uptime uptime() override;
  void put_uptime(const Uptime& uptime) override;
  ChatStore& chat() override { return chat_; }

private:
  void put_seat(TableKey key, Seat seat, const Occupant& occupant);
  void conclude(TableKey key, const Conclusion& conclusion, Time at);

  SqlConnection& connection_;
  SqlChat chat_{connection_};
};

}  // namespace tabuleiro
