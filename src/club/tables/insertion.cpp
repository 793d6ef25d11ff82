#include "club/tables/insertion.hpp"

#include <fmt/format.h>

#include "club/ratings/results.hpp"
#include "club/tables/table_store.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {

Result<TableRecord> insert_table(Store& store, const Catalogue& catalogue, TableRequest request,
                                 Time now) {
  auto record = new_record(catalogue, std::move(request), store.tables().uptime().moment_at(now));
  return record ? insert_record(store, catalogue, std::move(*record)) : record;
}

Result<TableRecord> insert_record(Store& store, const Catalogue& catalogue, TableRecord record) {
  const auto table = Table::replay(catalogue, record);
  if (!table) {
    return refuse(table.error());
  }
  if (record.is_among_bots() &&
      store.tables().count_running_among_bots(record.maker) >= most_games_among_bots) {
    return refuse(
        codes::too_many_bot_games,
        fmt::format("you have {} games among bots running; stop one first", most_games_among_bots));
  }
  record.key = store.tables().insert(record);
  record.rated = record.rated && !unrate_if_one_owner(store, record.key);
  if (record.entries.empty()) {
    store.tables().put_progress(record.key, table->progress());
  } else {
    store.tables().append(record.key, table->change_since(0));
  }
  return record;
}

}  // namespace tabuleiro::club
