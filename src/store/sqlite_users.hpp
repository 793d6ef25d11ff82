#pragma once

#include "store/sqlite_connection.hpp"

namespace tabuleiro {

class SqliteUsers final : public UserStore {
public:
  explicit SqliteUsers(SqliteConnection& connection) : connection_(connection) {}

  UserId insert(const std::string& name, Time now) override;
  void add_token(UserId user, const std::string& token_hash, Time now) override;
  std::optional<User> find_by_token(const std::string& token_hash) override;

private:
  SqliteConnection& connection_;
};

}  // namespace tabuleiro
