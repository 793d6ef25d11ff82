#pragma once

#include "club/result_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlResults final : public ResultStore {
public:
  explicit SqlResults(SqlConnection& connection) : connection_(connection) {}

  std::vector<UserResult> at_table(TableKey table) override;
  std::vector<UserResult> of_user(UserId user) override;
  bool seats_have_one_owner(TableKey table) override;
  bool unrate(TableKey table) override;
  std::optional<DatedRating> rating(UserId user, const std::string& game) override;
  void put_rating(const UserResult& result, TableKey table, const DatedRating& rating,
                  double change) override;
  std::vector<std::string> unfinished_tables(UserId user) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro
