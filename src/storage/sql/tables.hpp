#pragma once

#include "club/tables/table_store.hpp"
#include "storage/sql/chat.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

/// In turn order.
std::vector<Occupant> stored_seats(SqlConnection& connection, TableKey key);

class SqlTables final : public club::TableStore {
public:
  explicit SqlTables(SqlConnection& connection) : connection_(connection) {}

  TableKey insert(const TableRecord& record) override;
  std::optional<TableRecord> find(const std::string& id) override;
  std::vector<Entry> entries_from(TableKey key, int first_number) override;
  std::vector<club::TableVersion> versions(const std::vector<TableKey>& keys) override;
  bool append(TableKey key, const Change& change) override;
  void put_progress(TableKey key, const TableProgress& progress) override;
  std::vector<std::string> made_without_a_seat(UserId maker) override;
  int count_running_among_bots(UserId maker) override;
  club::DueTables due(club::DueMark after, Time until, int most) override;
  bool postpone(TableKey key, Time due_by, Time until) override;
  void note_seen(const std::vector<TableKey>& keys, Seat seat, Time at) override;
  void note_seen_everywhere(const std::vector<UserId>& users, Time at) override;
  std::vector<club::SeatSighting> sightings(const std::vector<TableKey>& keys) override;
  std::optional<Time> clock() override;
  club::Uptime uptime() override;
  void put_uptime(const club::Uptime& uptime) override;
  club::ChatStore& chat() override { return chat_; }

private:
  void put_seat(TableKey key, Seat seat, const Occupant& occupant);
  void conclude(TableKey key, const Conclusion& conclusion, Time at);

  SqlConnection& connection_;
  SqlChat chat_{connection_};
};

}  // namespace tabuleiro::storage
