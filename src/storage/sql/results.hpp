#pragma once

#include "club/ratings/result_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlResults final : public club::ResultStore {
public:
  explicit SqlResults(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::UserResult> at_table(TableKey table) override;
  std::vector<club::UserResult> of_user(UserId user) override;
  bool seats_have_one_owner(TableKey table) override;
  bool unrate(TableKey table) override;
  std::optional<club::DatedRating> rating(UserId user, const std::string& game) override;
  void put_rating(const club::UserResult& result, TableKey table, const club::DatedRating& rating,
                  double change) override;
  std::vector<std::string> unfinished_tables(UserId user) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
