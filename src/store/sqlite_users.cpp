#include "store/sqlite_users.hpp"

namespace tabuleiro {

UserId SqliteUsers::insert(const std::string& name, Time now) {
  connection_.execute("INSERT INTO users (name, created_at) VALUES (?, ?)", name, now);
  return connection_.last_inserted_key();
}

void SqliteUsers::add_token(UserId user, const std::string& token_hash, Time now) {
  connection_.execute("INSERT INTO tokens (hash, user_id, created_at) VALUES (?, ?, ?)", token_hash,
                      user, now);
}

std::optional<User> SqliteUsers::find_by_token(const std::string& token_hash) {
  Rows row = connection_.query(
      "SELECT users.id, users.name, nickname, owner_id IS NOT NULL"
      " FROM tokens JOIN users ON users.id = tokens.user_id LEFT JOIN players USING (user_id) "
      "WHERE hash = ?",
      token_hash);
  if (!row.next()) {
    return std::nullopt;
  }
  return User{row.key(0), row.text(1), row.text(2), row.flag(3)};
}

}  // namespace tabuleiro
