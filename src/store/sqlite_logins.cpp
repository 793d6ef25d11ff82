#include "store/sqlite_logins.hpp"

namespace tabuleiro {

std::string SqliteLogins::password_hash(UserId user) {
  Rows row = connection_.query("SELECT password_hash FROM players WHERE user_id = ?", user);
  return row.next() ? row.text(0) : "";
}

void SqliteLogins::set_password_hash(UserId user, const std::string& hash) {
  connection_.execute("UPDATE players SET password_hash = ? WHERE user_id = ?", hash, user);
  erase_tokens_of(user);
  connection_.execute("DELETE FROM invites WHERE user_id = ?", user);
}

void SqliteLogins::erase_token(const std::string& token_hash) {
  connection_.execute("DELETE FROM tokens WHERE hash = ?", token_hash);
}

void SqliteLogins::erase_tokens_of(UserId user) {
  connection_.execute("DELETE FROM tokens WHERE user_id = ?", user);
}

std::optional<Time> SqliteLogins::newest_token_time(UserId user) {
  Rows row = connection_.query(
      "SELECT created_at FROM tokens WHERE user_id = ? ORDER BY created_at DESC LIMIT 1", user);
  return row.next() ? std::optional(row.time(0)) : std::nullopt;
}

void SqliteLogins::put_invite(UserId user, const std::string& token_hash, Time expiry) {
  connection_.execute("REPLACE INTO invites (user_id, hash, expires_at) VALUES (?, ?, ?)", user,
                      token_hash, expiry);
}

std::optional<User> SqliteLogins::find_invited(const std::string& token_hash, Time now) {
  Rows row = connection_.query(
      "SELECT user_id, nickname FROM invites JOIN players USING (user_id)"
      " WHERE hash = ? AND expires_at > ?",
      token_hash, now);
  if (!row.next()) {
    return std::nullopt;
  }
  return User{row.key(0), row.text(1), row.text(1)};
}

}  // namespace tabuleiro
