#pragma once

#include "club/accounts/holding_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlHoldings final : public club::HoldingStore {
public:
  explicit SqlHoldings(SqlConnection& connection) : connection_(connection) {}

  std::vector<std::string> tournaments_of(UserId user) override;
  std::vector<club::HeldSeat> seats_of(UserId user) override;
  std::vector<std::string> names_away_from_tables(UserId user) override;

  void note_reseating(UserId user) override;
  void leave_finished_seats(UserId guest, UserId player) override;
  void move_holdings(UserId guest, const User& player) override;

  void rename_seat(const club::HeldSeat& seat) override;
  void rename_lines_and_seek(const User& player) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
