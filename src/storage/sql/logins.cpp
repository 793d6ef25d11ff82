#include "club/players/login_store.hpp"
#include "club/players/player_names.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlLogins final : public club::LoginStore {
public:
  explicit SqlLogins(SqlConnection& connection) : connection_(connection) {}

  std::string password_hash(UserId user) override {
    Rows row = connection_.query("SELECT password_hash FROM players WHERE user_id = ?", user);
    return row.next() ? row.text(0) : "";
  }

  void set_password_hash(UserId user, const std::string& hash) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute("UPDATE players SET password_hash = ? WHERE user_id = ?", hash, user);
    erase_tokens_of(user);
    connection_.execute("DELETE FROM invites WHERE user_id = ?", user);
  }

  UserId holder_of(const std::string& token_hash) override {
    return connection_.scalar("SELECT user_id FROM tokens WHERE hash = ?", token_hash);
  }

  void erase_token(const std::string& token_hash) override {
    const UserId holder = holder_of(token_hash);
    if (holder != nobody) {
      connection_.require_locks(club::Locks().user(holder));
      connection_.execute("DELETE FROM tokens WHERE hash = ?", token_hash);
      connection_.note_revocation();
    }
  }

  void erase_tokens_of(UserId user) override {
    connection_.require_locks(club::Locks().user(user));
    if (connection_.execute("DELETE FROM tokens WHERE user_id = ?", user) > 0) {
      connection_.note_revocation();
    }
  }

  void keep_newest_tokens(UserId user, int most) override {
    connection_.require_locks(club::Locks().user(user));
    if (connection_.execute(
            "DELETE FROM tokens WHERE user_id = ?1 AND hash NOT IN ("
            " SELECT hash FROM tokens WHERE user_id = ?1 ORDER BY created_at DESC LIMIT ?2)",
            user, most) > 0) {
      connection_.note_revocation();
    }
  }

  std::optional<Time> newest_token_time(UserId user) override {
    Rows row = connection_.query(
        "SELECT created_at FROM tokens WHERE user_id = ? ORDER BY created_at DESC LIMIT 1", user);
    return row.one<Time>();
  }

  std::vector<std::string> nicknames_like(const std::string& nickname) override {
    return connection_
        .query("SELECT nickname FROM players WHERE nickname_key = ? LIMIT 2",
               club::search_key(nickname))
        .all<std::string>();
  }

  void note_device(UserId user, const std::string& device_hash, Time now, int most) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        "DELETE FROM known_devices WHERE user_id = ?1 AND hash NOT IN ("
        " SELECT hash FROM known_devices WHERE user_id = ?1 AND hash <> ?2"
        " ORDER BY used_at DESC LIMIT ?3)",
        user, device_hash, most - 1);
    connection_.execute("INSERT INTO known_devices (user_id, hash, used_at) VALUES (?, ?, ?)", user,
                        device_hash, now);
  }

  bool knows_device(UserId user, const std::string& device_hash) override {
    return connection_.scalar("SELECT count(*) FROM known_devices WHERE user_id = ? AND hash = ?",
                              user, device_hash) > 0;
  }

  void set_banned(UserId user, std::optional<Time> since) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute(
        "UPDATE users SET banned_at = ?2 WHERE id IN ("
        " SELECT id FROM users WHERE id = ?1 UNION SELECT user_id FROM players WHERE owner_id = "
        "?1)",
        user, since);
    connection_.note_revocation();
  }

  bool is_banned(UserId user) override {
    return connection_.scalar("SELECT count(*) FROM users WHERE id = ? AND banned_at IS NOT NULL",
                              user) > 0;
  }

  bool was_last_used_by_banned(const std::string& device_hash) override {
    return is_banned(
        connection_.scalar("SELECT user_id FROM known_devices WHERE hash = ?"
                           " ORDER BY used_at DESC, user_id DESC LIMIT 1",
                           device_hash));
  }

  void put_card(UserId user, const std::string& code_hash) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        "INSERT INTO login_cards (user_id, hash) VALUES (?1, ?2)"
        " ON CONFLICT (user_id) DO UPDATE SET hash = ?2",
        user, code_hash);
  }

  bool has_card(UserId user) override {
    return connection_.scalar("SELECT count(*) FROM login_cards WHERE user_id = ?", user) > 0;
  }

  std::optional<User> find_by_card(const std::string& code_hash) override {
    Rows row = connection_.query(
        "SELECT users.id, nickname, admin"
        " FROM login_cards JOIN players USING (user_id) JOIN users ON users.id = players.user_id"
        " WHERE hash = ?",
        code_hash);
    if (!row.next()) {
      return std::nullopt;
    }
    return User{
        .id = row.key(0), .name = row.text(1), .nickname = row.text(1), .admin = row.flag(2)};
  }

  void put_invite(UserId user, const std::string& token_hash, Time expiry) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        "INSERT INTO invites (user_id, hash, expires_at) VALUES (?1, ?2, ?3)"
        " ON CONFLICT (user_id) DO UPDATE SET hash = ?2, expires_at = ?3",
        user, token_hash, expiry);
  }

  void erase_invites() override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("DELETE FROM invites");
  }

  std::optional<User> find_invited(const std::string& token_hash, Time now) override {
    Rows row = connection_.query(
        "SELECT user_id, nickname FROM invites JOIN players USING (user_id)"
        " WHERE hash = ? AND expires_at > ?",
        token_hash, now);
    if (!row.next()) {
      return std::nullopt;
    }
    return User{row.key(0), row.text(1), row.text(1)};
  }

  std::string served_url() override {
    Rows row = connection_.query("SELECT served_url FROM club");
    row.next();
    return row.text(0);
  }

  void set_served_url(const std::string& url) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("UPDATE club SET served_url = ?1 WHERE served_url <> ?1", url);
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::LoginStore> make_sql_logins(SqlConnection& connection) {
  return std::make_unique<SqlLogins>(connection);
}

}  // namespace tabuleiro::storage
