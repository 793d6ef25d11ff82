#include "club/tables/insertion.hpp"

#include <fmt/format.h>

#include "club/services/disk_costs.hpp"
#include "club/tables/table_store.hpp"
#include "runtime/secrets.hpp"
#include "table/table.hpp"

namespace tabuleiro::club {

TableIdentity random_identity() {
  return {random_word(TableIdentity::id_length), random_seed()};
}

Result<> check_share_for(Services& services, const TableRecord& record) {
  const bool is_bulk = record.imported || record.is_among_bots();
  return services.shares.check(
      services.shares.requester_of(record.maker), is_bulk ? Shares::Use::bulk : Shares::Use::fresh,
      disk_cost::of_table(record) + disk_cost::deposit_for(services.catalogue, record));
}

void charge_maker(Services& services, const TableRecord& record) {
  const Requester maker = services.shares.requester_of(record.maker);
  services.shares.charge(maker, disk_cost::of_table(record));
  services.shares.deposit(record.id, maker, disk_cost::deposit_for(services.catalogue, record));
}

void refund_maker(Services& services, const TableRecord& record) {
  services.shares.charge(services.shares.requester_of(record.maker), -disk_cost::of_table(record));
  services.shares.release(record.id);
}

Result<TableRecord> insert_table(Store& store, const Catalogue& catalogue, TableRequest request,
                                 Time now) {
  auto record = new_record(catalogue, std::move(request), store.tables().uptime().moment_at(now),
                           random_identity());
  return record ? insert_record(store, catalogue, std::move(*record)) : record;
}

Result<TableRecord> insert_record(Store& store, const Catalogue& catalogue, TableRecord record) {
  const auto table = Table::replay(catalogue, record);
  if (!table) {
    return refuse(table.error());
  }
  if (record.is_among_bots()) {
    store.require(Locks().user(record.maker));
    if (store.tables().count_running_among_bots(record.maker) >= most_games_among_bots) {
      return refuse(codes::too_many_bot_games,
                    fmt::format("you have {} games among bots running; stop one first",
                                most_games_among_bots));
    }
  }
  record.key = store.tables().insert(record);
  record.rated = record.rated && !store.tables().hooks.on_seated(record.key);
  if (record.entries.empty()) {
    store.tables().put_progress(record.key, table->progress());
  } else {
    store.tables().append(record.key, table->change_since(0));
  }
  return record;
}

}  // namespace tabuleiro::club
