#pragma once

#include "club/accounts/tidying_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlTidying final : public club::TidyingStore {
public:
  explicit SqlTidying(SqlConnection& connection) : connection_(connection) {}

  std::optional<Time> upgraded_at() override;
  club::UserStretch users(UserId after, Time created_by, int most) override;
  void erase_unused_guest(UserId guest) override;
  std::vector<club::UnjoinedTable> unjoined_tables(TableKey after, Time waiting_since,
                                                   int most) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
