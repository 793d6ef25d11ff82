#include "club/classes/class_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlClasses final : public club::ClassStore {
public:
  explicit SqlClasses(SqlConnection& connection) : connection_(connection) {}

  club::ClassKey insert(const std::string& id, const std::string& name, Time now) override {
    connection_.require_locks(club::Locks::whole_club());
    return connection_.scalar(
        "INSERT INTO classes (public_id, name, created_at) VALUES (?, ?, ?) RETURNING key", id,
        name, now);
  }

  void rename(club::ClassKey key, const std::string& name) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("UPDATE classes SET name = ? WHERE key = ?", name, key);
  }

  void erase(club::ClassKey key) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("DELETE FROM classes WHERE key = ?", key);
  }

  std::optional<club::ClassSummary> find(const std::string& id) override {
    return connection_
        .query(
            "SELECT key, public_id, name,"
            " (SELECT count(*) FROM class_members WHERE class_key = classes.key)"
            " FROM classes WHERE public_id = ?",
            id)
        .one<club::ClassSummary>();
  }

  std::vector<club::ClassSummary> all() override {
    return connection_
        .query(
            "SELECT key, public_id, name,"
            " (SELECT count(*) FROM class_members WHERE class_key = classes.key) FROM classes")
        .all<club::ClassSummary>();
  }

  void add_member(club::ClassKey key, UserId user) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute(
        "INSERT INTO class_members (class_key, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING", key,
        user);
  }

  void remove_member(club::ClassKey key, UserId user) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("DELETE FROM class_members WHERE class_key = ? AND user_id = ?", key, user);
  }

  std::vector<club::Pupil> members(club::ClassKey key) override {
    return connection_
        .query(
            "SELECT users.id, nickname, players.name, admin, banned_at IS NOT NULL,"
            " login_cards.hash IS NOT NULL"
            " FROM class_members JOIN players USING (user_id)"
            " LEFT JOIN login_cards USING (user_id) JOIN users ON users.id = players.user_id"
            " WHERE class_key = ? ORDER BY name_key, players.id",
            key)
        .all<club::Pupil>();
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::ClassStore> make_sql_classes(SqlConnection& connection) {
  return std::make_unique<SqlClasses>(connection);
}

}  // namespace tabuleiro::storage
