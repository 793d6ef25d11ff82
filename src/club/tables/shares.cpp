#include "club/tables/shares.hpp"

#include "club/services/disk_costs.hpp"

namespace tabuleiro::club {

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

}  // namespace tabuleiro::club
