#include "club/preferences/preference_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlPreferences final : public club::PreferenceStore {
public:
  explicit SqlPreferences(SqlConnection& connection) : connection_(connection) {}

  std::optional<Setup> choice(UserId user, const std::string& game) override {
    return connection_
        .query("SELECT setup FROM chosen_options WHERE user_id = ? AND game = ?", user, game)
        .one<Setup>();
  }

  void put_choice(UserId user, const std::string& game, const Setup& options) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute(
        "INSERT INTO chosen_options (user_id, game, setup) SELECT id, ?2, ?3 FROM users"
        " WHERE id = ?1 ON CONFLICT (user_id, game) DO UPDATE SET setup = excluded.setup",
        user, game, options);
  }

  void erase_choice(UserId user, const std::string& game) override {
    connection_.require_locks(club::Locks().user(user));
    connection_.execute("DELETE FROM chosen_options WHERE user_id = ? AND game = ?", user, game);
  }

  void move_to_player(UserId guest, UserId player) override {
    connection_.require_locks(club::Locks().user(guest).user(player));
    connection_.execute(
        "UPDATE chosen_options SET user_id = ?2 WHERE user_id = ?1"
        " AND game NOT IN (SELECT game FROM chosen_options WHERE user_id = ?2)",
        guest, player);
    connection_.execute("DELETE FROM chosen_options WHERE user_id = ?", guest);
    connection_.execute(
        "INSERT INTO finished_as_guest (user_id, game) SELECT DISTINCT users.id, game"
        " FROM users, seats JOIN tables ON tables.key = table_key WHERE users.id = ?2"
        " AND user_id = ?1 AND score IS NOT NULL AND departed = 0 ON CONFLICT DO NOTHING",
        guest, player);
  }

  bool has_finished(UserId user, const std::string& game) override {
    return connection_
        .query(
            "SELECT 1 FROM seats JOIN tables ON key = table_key"
            " WHERE user_id = ?1 AND game = ?2 AND score IS NOT NULL AND departed = 0"
            " UNION ALL SELECT 1 FROM finished_as_guest WHERE user_id = ?1 AND game = ?2 LIMIT 1",
            user, game)
        .next();
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::PreferenceStore> make_sql_preferences(SqlConnection& connection) {
  return std::make_unique<SqlPreferences>(connection);
}

}  // namespace tabuleiro::storage
