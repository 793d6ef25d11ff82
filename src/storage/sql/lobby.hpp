#pragma once

#include "club/lobby/lobby_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlLobby final : public club::LobbyStore {
public:
  explicit SqlLobby(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::TableSummary> listed(TableStatus status, Time active_since,
                                         club::FairList list) override;
  std::vector<club::OwnTable> tables_of(UserId user, int most) override;

  void put_seek(const club::Seek& seek, Time expiry) override;
  std::optional<club::Seek> find_seek(const std::string& id) override;
  std::optional<club::Seek> find_rival(const club::Seek& seek, Time now) override;
  std::vector<club::Seek> waiting_seeks(Time now, club::FairList list) override;
  void erase_seek(const std::string& id) override;
  void erase_seeks_expired_by(Time time) override;

private:
  club::TableSummary summary(TableKey key);

  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
