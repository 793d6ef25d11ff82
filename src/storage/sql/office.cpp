#include "club/office/office_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlOffice final : public club::OfficeStore {
public:
  explicit SqlOffice(SqlConnection& connection) : connection_(connection) {}

  club::Charter charter() override {
    static const std::string sql = sql_for<club::Charter>("SELECT {columns} FROM club");
    return connection_.query(sql.c_str()).one<club::Charter>().value();
  }

  void put_charter(const club::Charter& charter) override {
    static const std::string sql = sql_for<club::Charter>("UPDATE club SET {assignments}");
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute(sql.c_str(), charter);
  }

  std::vector<UserId> admins() override {
    return connection_.query("SELECT id FROM users WHERE admin = 1 AND banned_at IS NULL")
        .all<UserId>();
  }

  bool set_admin(UserId user, bool is_admin) override {
    connection_.require_locks(club::Locks::whole_club());
    if (is_admin) {
      connection_.execute("UPDATE club SET setup_hash = NULL");
    }
    return connection_.execute("UPDATE users SET admin = ?1 WHERE id = ?2 AND admin <> ?1",
                               is_admin, user) > 0;
  }

  void put_setup_link(const std::string& token_hash) override {
    connection_.require_locks(club::Locks::whole_club());
    connection_.execute("UPDATE club SET setup_hash = ?", token_hash);
  }

  bool is_setup_link(const std::string& token_hash) override {
    return connection_.scalar("SELECT count(*) FROM club WHERE setup_hash = ?", token_hash) > 0;
  }

  void add_deed(Time at, const std::string& admin, const club::Deed& deed) override {
    static const std::string sql =
        sql_for<club::Deed>("INSERT INTO deeds (at, admin, {columns}) VALUES (?, ?, {values})");
    connection_.execute(sql.c_str(), at, admin, deed);
  }

  std::vector<club::RecordedDeed> deeds_before(std::int64_t id, int most) override {
    static const std::string sql = sql_for<club::RecordedDeed>(
        "SELECT {columns} FROM deeds WHERE id < ? ORDER BY id DESC LIMIT ?");
    return connection_.query(sql.c_str(), id, most).all<club::RecordedDeed>();
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::OfficeStore> make_sql_office(SqlConnection& connection) {
  return std::make_unique<SqlOffice>(connection);
}

}  // namespace tabuleiro::storage
