#include "store/sql/logins.hpp"

namespace tabuleiro {

std::string SqlLogins::password_hash(UserId user) {
  Rows row = connection_.query("SELECT password_hash FROM players WHERE user_id = ?", user);
  return row.next() ? row.text(0) : "";
}

void SqlLogins::set_password_hash(UserId user, const std::string& hash) {
  connection_.execute("UPDATE players SET password_hash = ? WHERE user_id = ?", hash, user);
  erase_tokens_of(user);
  connection_.execute("DELETE FROM invites WHERE user_id = ?", user);
}

void SqlLogins::erase_token(const std::string& token_hash) {
  connection_.execute("DELETE FROM tokens WHERE hash = ?", token_hash);
}

void SqlLogins::erase_tokens_of(UserId user) {
  connection_.execute("DELETE FROM tokens WHERE user_id = ?", user);
}

std::optional<Time> SqlLogins::newest_token_time(UserId user) {
  Rows row = connection_.query(
      "SELECT created_at FROM tokens WHERE user_id = ? ORDER BY created_at DESC LIMIT 1", user);
  return row.next() ? std::optional(row.time(0)) : std::nullopt;
}

void SqlLogins::put_invite(UserId user, const std::string& token_hash, Time expiry) {
  connection_.execute(
      "INSERT INTO invites (user_id, hash, expires_at) VALUES (?1, ?2, ?3)"
      " ON CONFLICT (user_id) DO UPDATE SET hash = ?2, expires_at = ?3",
      user, token_hash, expiry);
}

std::optional<User> SqlLogins::find_invited(const std::string& token_hash, Time now) {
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
