#pragma once

#include "club/players/login_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlLogins final : public club::LoginStore {
public:
  explicit SqlLogins(SqlConnection& connection) : connection_(connection) {}

  std::string password_hash(UserId user) override;
  void set_password_hash(UserId user, const std::string& hash) override;
  void erase_token(const std::string& token_hash) override;
  void erase_tokens_of(UserId user) override;
  std::optional<Time> newest_token_time(UserId user) override;
  std::vector<std::string> nicknames_like(const std::string& nickname) override;
  void note_device(UserId user, const std::string& device_hash, Time now, int most) override;
  bool knows_device(UserId user, const std::string& device_hash) override;
  void put_invite(UserId user, const std::string& token_hash, Time expiry) override;
  std::optional<User> find_invited(const std::string& token_hash, Time now) override;
  std::string served_url() override;
  void set_served_url(const std::string& url) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
