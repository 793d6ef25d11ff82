#pragma once

#include "club/study/contest_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlContests final : public club::ContestStore {
public:
  explicit SqlContests(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::RunningContest> running(Time active_after) override;
  std::map<TableKey, std::vector<Entry>> entries_from(
      const std::map<TableKey, int>& first_numbers) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
