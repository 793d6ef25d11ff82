#include "storage/sql/chat.hpp"

#include <algorithm>

namespace tabuleiro::storage {
namespace {

club::ChatLine chat_line_in(const Rows& row) {
  return {.number = row.integer(0),
          .author = {row.key(1), row.text(2), row.text(3), row.flag(4)},
          .seat = row.is_null(5) ? std::nullopt : std::optional(row.integer(5)),
          .text = row.text(6),
          .at = row.time(7)};
}

}  // namespace

int SqlChat::last_number(TableKey table) {
  return static_cast<int>(
      connection_.scalar("SELECT last_chat_line FROM tables WHERE key = ?", table));
}

bool SqlChat::insert(TableKey table, const club::ChatLine& line, const std::string& retry_key) {
  const int inserted = connection_.execute(
      "INSERT INTO chat_lines (table_key, number, user_id, name, seat, text, at, retry_key)"
      " SELECT ?, ?, id, ?, ?, ?, ?, nullif(?, '') FROM users WHERE id = ?",
      table, line.number, line.author.name, line.seat, line.text, line.at, retry_key,
      line.author.id);
  if (inserted == 0) {
    return false;
  }
  connection_.execute("UPDATE tables SET last_chat_line = ? WHERE key = ?", line.number, table);
  return true;
}

std::optional<club::ChatLine> SqlChat::find(TableKey table, UserId author,
                                            const std::string& retry_key) {
  Rows row = connection_.query(
      "SELECT number, user_id, chat_lines.name, nickname, owner_id IS NOT NULL, seat, text, at"
      " FROM chat_lines LEFT JOIN players USING (user_id)"
      " WHERE table_key = ? AND retry_key = ? AND user_id = ?",
      table, retry_key, author);
  return row.next() ? std::optional(chat_line_in(row)) : std::nullopt;
}

std::vector<club::ChatLine> SqlChat::lines(TableKey table, int after, int most) {
  std::vector<club::ChatLine> found;
  Rows row = connection_.query(
      "SELECT number, user_id, chat_lines.name, nickname, owner_id IS NOT NULL, seat, text, at"
      " FROM chat_lines LEFT JOIN players USING (user_id)"
      " WHERE table_key = ? AND number > ? ORDER BY number DESC LIMIT ?",
      table, after, most);
  while (row.next()) {
    found.push_back(chat_line_in(row));
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace tabuleiro::storage
