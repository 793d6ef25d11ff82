#include "storage/sql/logins.hpp"

#include "club/players/player_names.hpp"

namespace tabuleiro::storage {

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

std::vector<std::string> SqlLogins::nicknames_like(const std::string& nickname) {
  std::vector<std::string> nicknames;
  Rows row = connection_.query("SELECT nickname FROM players WHERE nickname_key = ? LIMIT 2",
                               club::search_key(nickname));
  while (row.next()) {
    nicknames.push_back(row.text(0));
  }
  return nicknames;
}

void SqlLogins::note_device(UserId user, const std::string& device_hash, Time now, int most) {
  connection_.execute(
      "DELETE FROM known_devices WHERE user_id = ?1 AND hash NOT IN ("
      " SELECT hash FROM known_devices WHERE user_id = ?1 AND hash <> ?2"
      " ORDER BY used_at DESC LIMIT ?3)",
      user, device_hash, most - 1);
  connection_.execute("INSERT INTO known_devices (user_id, hash, used_at) VALUES (?, ?, ?)", user,
                      device_hash, now);
}

bool SqlLogins::knows_device(UserId user, const std::string& device_hash) {
  return connection_.scalar("SELECT count(*) FROM known_devices WHERE user_id = ? AND hash = ?",
                            user, device_hash) > 0;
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

std::string SqlLogins::served_url() {
  Rows row = connection_.query("SELECT served_url FROM club");
  row.next();
  return row.text(0);
}

void SqlLogins::set_served_url(const std::string& url) {
  connection_.execute("UPDATE club SET served_url = ?1 WHERE served_url <> ?1", url);
}

}  // namespace tabuleiro::storage
