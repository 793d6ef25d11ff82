#pragma once

#include "club/lobby/lobby_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlLobby final : public LobbyStore {
public:
  explicit SqlLobby(SqlConnection& connection) : connection_(connection) {}

  std::vector<TableSummary> listed(TableStatus status, Time active_since, FairList list) override;
  std::vector<OwnTable> tables_of(UserId user, int most) override;

  void put_seek(const Seek& seek, Time expiry) override;
  std::optional<Seek> find_seek(const std::string& id) override;
  std::optional<Seek> find_rival(const Seek& seek, Time now) override;
  std::vector<Seek> waiting_seeks(Time now, FairList list) override;
  void erase_seek(const std::string& id) override;
  void erase_seeks_expired_by(Time time) override;

private:
  TableSummary summary(TableKey key);

  SqlConnection& connection_;
};

}  // namespace tabuleiro
