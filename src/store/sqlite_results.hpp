#pragma once

#include "club/result_store.hpp"
#include "store/sqlite_connection.hpp"

namespace tabuleiro {

class SqliteResults final : public ResultStore {
public:
  explicit SqliteResults(SqliteConnection& connection) : connection_(connection) {}

  std::vector<UserResult> at_table(TableKey table) override;
  std::vector<UserResult> of_user(UserId user) override;
  std::optional<DatedRating> rating(UserId user, const std::string& game) override;
  void put_rating(const UserResult& result, TableKey table, const DatedRating& rating,
                  double change) override;
  std::vector<std::string> unfinished_tables(UserId user) override;
  void move_unfinished_seats(UserId from, UserId to) override;

private:
  SqliteConnection& connection_;
};

}  // namespace tabuleiro
