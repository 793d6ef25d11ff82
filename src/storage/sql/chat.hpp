#pragma once

#include "club/chat/chat_store.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

class SqlChat final : public club::ChatStore {
public:
  explicit SqlChat(SqlConnection& connection) : connection_(connection) {}

  int last_number(TableKey table) override;
  bool insert(TableKey table, const club::ChatLine& line, const std::string& retry_key) override;
  std::optional<club::ChatLine> find(TableKey table, UserId author,
                                     const std::string& retry_key) override;
  std::vector<club::ChatLine> lines(TableKey table, int after, int most) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro::storage
