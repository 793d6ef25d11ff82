#pragma once

#include "club/contest_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlContests final : public ContestStore {
public:
  explicit SqlContests(SqlConnection& connection) : connection_(connection) {}

  std::vector<RunningContest> running(Time active_after) override;
  std::map<TableKey, std::vector<Entry>> entries_from(
      const std::map<TableKey, int>& first_numbers) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro
