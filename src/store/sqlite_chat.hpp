#pragma once

#include "club/chat_store.hpp"
#include "store/sqlite_connection.hpp"

namespace tabuleiro {

class SqliteChat final : public ChatStore {
public:
  explicit SqliteChat(SqliteConnection& connection) : connection_(connection) {}

  int last_number(TableKey table) override;
  bool insert(TableKey table, const ChatLine& line) override;
  std::vector<ChatLine> lines(TableKey table, int after, int most) override;

private:
  SqliteConnection& connection_;
};

}  // namespace tabuleiro
