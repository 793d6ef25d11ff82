#include "club/study/fair_play_store.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

class SqlFairPlay final : public club::FairPlayStore {
public:
  explicit SqlFairPlay(SqlConnection& connection) : connection_(connection) {}

  std::vector<club::GuardedGame> running(Time active_after) override {
    std::vector<club::GuardedGame> games;
    // The first condition is that of the index `tables_contested`, word for word. A waiting table
    // is left out, or the refusals would tell its opening.
    Rows row = connection_.query(
        "SELECT key, game, (SELECT max(number) FROM entries WHERE entries.table_key = key),"
        " start_log"
        " FROM tables CROSS JOIN live_tables"
        " WHERE ending IS NULL AND (rated = 1 OR tournament IS NOT NULL)"
        " AND table_key = key AND status = 'playing'"
        " AND (deadline IS NOT NULL OR active_at > ?) ORDER BY key",
        active_after);
    while (row.next()) {
      club::GuardedGame& game = games.emplace_back();
      std::optional<int> last_entry;
      row.read(game.key, game.game, last_entry, game.start_log);
      game.log_length = last_entry.value_or(-1) + 1;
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
