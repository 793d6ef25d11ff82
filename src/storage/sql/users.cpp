#include "storage/sql/users.hpp"

namespace tabuleiro::storage {

UserId SqlUsers::insert(const std::string& name, Time now) {
  return connection_.scalar("INSERT INTO users (name, created_at) VALUES (?, ?) RETURNING id", name,
                            now);
}

void SqlUsers::add_token(UserId user, const std::string& token_hash, Time now) {
  connection_.execute("INSERT INTO tokens (hash, user_id, created_at) VALUES (?, ?, ?)", token_hash,
                      user, now);
}

std::optional<User> SqlUsers::find_by_token(const std::string& token_hash) {
  Rows row = connection_.query(
      "SELECT users.id, users.name, nickname, owner_id IS NOT NULL"
      " FROM tokens JOIN users ON users.id = tokens.user_id LEFT JOIN players USING (user_id)"
      " WHERE hash = ?",
      token_hash);
  if (!row.next()) {
    return std::nullopt;
  }
  return User{row.key(0), row.text(1), row.text(2), row.flag(3)};
}

}  // namespace tabuleiro::storage
