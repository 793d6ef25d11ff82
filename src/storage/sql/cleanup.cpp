#include "club/accounts/cleanup_store.hpp"
#include "storage/sql/store.hpp"

// Holds for a row of `users` that nothing but its tokens refers to.
#define TABULEIRO_IS_UNUSED_GUEST                                            \
  " NOT EXISTS (SELECT 1 FROM players WHERE user_id = users.id)"             \
  " AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = users.id)"           \
  " AND NOT EXISTS (SELECT 1 FROM tables WHERE maker_id = users.id)"         \
  " AND NOT EXISTS (SELECT 1 FROM chat_lines WHERE user_id = users.id)"      \
  " AND NOT EXISTS (SELECT 1 FROM reports WHERE reporter_id = users.id)"     \
  " AND NOT EXISTS (SELECT 1 FROM reports WHERE user_id = users.id)"         \
  " AND NOT EXISTS (SELECT 1 FROM lesson_steps WHERE user_id = users.id)"    \
  " AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE user_id = users.id)" \
  " AND NOT EXISTS (SELECT 1 FROM daily_scores WHERE user_id = users.id)"    \
  " AND NOT EXISTS (SELECT 1 FROM seeks WHERE user_id = users.id)"           \
  " AND NOT EXISTS (SELECT 1 FROM entrants WHERE user_id = users.id)"        \
  " AND NOT EXISTS (SELECT 1 FROM tournaments WHERE host_id = users.id)"

namespace tabuleiro::storage {
namespace {

class SqlCleanup final : public club::CleanupStore {
public:
  explicit SqlCleanup(SqlConnection& connection) : connection_(connection) {}

  std::optional<Time> upgraded_at() override {
    Rows row = connection_.query("SELECT upgraded_at FROM club");
    return row.next() && !row.is_null(0) ? std::optional(row.time(0)) : std::nullopt;
  }

  club::UserStretch users(UserId after, Time created_by, int most) override {
    club::UserStretch stretch{.last = after};
    Rows row = connection_.query(
        "SELECT id, created_at FROM users WHERE id > ? ORDER BY id LIMIT ?", after, most);
    while (row.next() && row.time(1) <= created_by) {
      stretch.last = row.key(0);
      ++stretch.length;
    }
    Rows guest = connection_.query(
        "SELECT id FROM users WHERE id > ? AND id <= ? AND" TABULEIRO_IS_UNUSED_GUEST, after,
        stretch.last);
    while (guest.next()) {
      stretch.unused_guests.push_back(guest.key(0));
    }
    return stretch;
  }

  void erase_unused_guest(UserId guest) override {
    connection_.require_locks(club::Locks::whole_club());
    if (connection_.execute("DELETE FROM users WHERE id = ? AND" TABULEIRO_IS_UNUSED_GUEST, guest) >
        0) {
      connection_.note_revocation();
    }
  }

  std::vector<club::UnjoinedTable> unjoined_tables(TableKey after, Time waiting_since,
                                                   int most) override {
    std::vector<club::UnjoinedTable> tables;
    Rows row = connection_.query(
        "SELECT key, public_id FROM live_tables JOIN tables ON key = table_key"
        " WHERE table_key > ? AND status = 'waiting' AND active_at <= ? ORDER BY table_key LIMIT ?",
        after, waiting_since, most);
    while (row.next()) {
      tables.push_back({row.key(0), row.text(1)});
    }
    return tables;
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::CleanupStore> make_sql_cleanup(SqlConnection& connection) {
  return std::make_unique<SqlCleanup>(connection);
}

}  // namespace tabuleiro::storage
