#pragma once

#include "club/services/services.hpp"
#include "table/record.hpp"

// What a new table takes from its maker's shares.
namespace tabuleiro::club {

/// Refuses unless there is room for the table and its deposit.
Result<> check_share_for(Services& services, const TableRecord& record);
/// The deposit is given back when the game ends.
void charge_maker(Services& services, const TableRecord& record);
/// For a table that was charged and then not stored.
void refund_maker(Services& services, const TableRecord& record);

}  // namespace tabuleiro::club
