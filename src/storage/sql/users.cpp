#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlUsers final : public club::UserStore {
public:
  explicit SqlUsers(SqlConnection& connection) : connection_(connection) {}

  UserId insert(const std::string& name, Time now) override {
    const UserId id = connection_.scalar(
        "INSERT INTO users (name, created_at) VALUES (?, ?) RETURNING id", name, now);
    connection_.count_as_locked(club::Locks().user(id));
    return id;
  }

  void add_token(UserId user, const std::string& token_hash, Time now) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute("INSERT INTO tokens (hash, user_id, created_at) VALUES (?, ?, ?)",
                        token_hash, user, now);
  }

  std::optional<User> find_by_token(const std::string& token_hash) override {
    Rows row = connection_.query(
        "SELECT users.id, users.name, nickname, owner_id IS NOT NULL, admin"
        " FROM tokens JOIN users ON users.id = tokens.user_id LEFT JOIN players USING (user_id)"
        " WHERE hash = ? AND banned_at IS NULL",
        token_hash);
    if (!row.next()) {
      return std::nullopt;
    }
    return User{row.key(0), row.text(1), row.text(2), row.flag(3), row.flag(4)};
  }

  std::optional<std::int64_t> revocations() override { return connection_.revocations(); }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::UserStore> make_sql_users(SqlConnection& connection) {
  return std::make_unique<SqlUsers>(connection);
}

}  // namespace tabuleiro::storage
