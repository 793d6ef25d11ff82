#pragma once

#include "club/tidying_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlTidying final : public TidyingStore {
public:
  explicit SqlTidying(SqlConnection& connection) : connection_(connection) {}

  std::optional<Time> upgraded_at() override;
  UserStretch users(UserId after, Time created_by, int most) override;
  void erase_unused_guest(UserId guest) override;
  std::vector<UnjoinedTable> unjoined_tables(TableKey after, Time waiting_since, int most) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro
