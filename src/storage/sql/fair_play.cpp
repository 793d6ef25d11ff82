#include "club/study/fair_play_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlFairPlay final : public club::FairPlayStore {
public:
  explicit SqlFairPlay(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::GuardedGame> running(Time active_after) override {
    std::vector<club::GuardedGame> games;
    // The first condition is that of the index `tables_contested`, word for word.
    Rows row = connection_.query(
        "SELECT key, game, (SELECT max(number) FROM entries WHERE entries.table_key = key)"
        " FROM tables CROSS JOIN live_tables"
        " WHERE ending IS NULL AND (rated = 1 OR tournament IS NOT NULL)"
        " AND table_key = key AND (deadline IS NOT NULL OR active_at > ?) ORDER BY key",
        active_after);
    while (row.next()) {
      games.push_back({row.key(0), row.text(1), row.is_null(2) ? 0 : row.integer(2) + 1});
    }
    return games;
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::FairPlayStore> make_sql_fair_play(SqlConnection& connection) {
  return std::make_unique<SqlFairPlay>(connection);
}

}  // namespace tabuleiro::storage
