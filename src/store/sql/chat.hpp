#pragma once

#include "club/chat_store.hpp"
#include "store/sql/connection.hpp"

namespace tabuleiro {

class SqlChat final : public ChatStore {
public:
  explicit SqlChat(SqlConnection& connection) : connection_(connection) {}

  int last_number(TableKey table) override;
  bool insert(TableKey table, const ChatLine& line, const std::string& retry_key) override;
  std::optional<ChatLine> find(TableKey table, UserId author,
                               const std::string& retry_key) override;
  std::vector<ChatLine> lines(TableKey table, int after, int most) override;

private:
  SqlConnection& connection_;
};

}  // namespace tabuleiro
