#pragma once

#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlUsers final : public club::UserStore {
public:
  explicit SqlUsers(SqlConnection& connection) : connection_(connection) {}

  UserId insert(const std::string& name, Time now) override;
  void add_token(UserId user, const std::string& token_hash, Time now) override;
  std::optional<User> find_by_token(const std::string& token_hash) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
