#include <fmt/format.h>
#include <fmt/ranges.h>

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

  std::map<TableKey, std::vector<Entry>> entries_from(
      const std::map<TableKey, int>& first_numbers) override {
    constexpr InEachDialect select_entries{
        .sqlite =
            "SELECT table_key, kind, seat, action"
            " FROM json_each('{' || ? || '}') AS wanted CROSS JOIN entries"
            " WHERE table_key = CAST(wanted.key AS INTEGER) AND number >= wanted.value"
            " ORDER BY table_key, number",
        .postgres =
            "SELECT table_key, kind, seat, action"
            " FROM json_each_text(('{' || ? || '}')::json) AS wanted CROSS JOIN entries"
            " WHERE table_key = wanted.key::bigint AND number >= wanted.value::bigint"
            " ORDER BY table_key, number"};
    std::vector<std::string> members;
    members.reserve(first_numbers.size());
    for (const auto& [key, number] : first_numbers) {
      members.push_back(fmt::format("\"{}\":{}", key, number));
    }
    const std::string wanted = fmt::to_string(fmt::join(members, ","));
    std::map<TableKey, std::vector<Entry>> entries;
    Rows row = connection_.query(connection_.in_dialect(select_entries), wanted);
    while (row.next()) {
      entries[row.key(0)].push_back({row.named<EntryKind>(1), row.integer(2), row.text(3)});
    }
    return entries;
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::FairPlayStore> make_sql_fair_play(SqlConnection& connection) {
  return std::make_unique<SqlFairPlay>(connection);
}

}  // namespace tabuleiro::storage
