#include <algorithm>

#include "club/chat/chat_store.hpp"
#include "storage/sql/columns.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

std::string select_lines(std::string_view where) {
  return sql_for<club::ChatLine>(
             "SELECT {columns}, user_id, chat_lines.name, nickname, owner_id IS NOT NULL"
             " FROM chat_lines LEFT JOIN players USING (user_id) WHERE ",
             "chat_lines")
      .append(where);
}

club::ChatLine chat_line_in(const Rows& row) {
  club::ChatLine line;
  User& author = line.author;
  row.read(line, author.id, author.name, author.nickname, author.bot_account);
  return line;
}

class SqlChat final : public club::ChatStore {
public:
  explicit SqlChat(SqlConnection& connection) : connection_(connection) {}

  int last_number(TableKey table) override {
    return static_cast<int>(
        connection_.scalar("SELECT last_chat_line FROM tables WHERE key = ?", table));
  }

  bool insert(TableKey table, const club::ChatLine& line, const std::string& retry_key) override {
    connection_.require_locks(club::Locks().table(table).user(line.author.id));
    static const std::string sql = sql_for<club::ChatLine>(
        "INSERT INTO chat_lines (table_key, {columns}, user_id, name, retry_key)"
        " SELECT ?, {values}, id, ?, nullif(?, '') FROM users WHERE id = ?");
    if (connection_.execute(sql.c_str(), table, line, line.author.name, retry_key,
                            line.author.id) == 0) {
      return false;
    }
    connection_.execute("UPDATE tables SET last_chat_line = ? WHERE key = ?", line.number, table);
    return true;
  }

  std::optional<club::ChatLine> find(TableKey table, UserId author,
                                     const std::string& retry_key) override {
    static const std::string sql = select_lines("table_key = ? AND retry_key = ? AND user_id = ?");
    Rows row = connection_.query(sql.c_str(), table, retry_key, author);
    return row.next() ? std::optional(chat_line_in(row)) : std::nullopt;
  }

  std::vector<club::ChatLine> lines(TableKey table, int after, int most) override {
    std::vector<club::ChatLine> found;
    static const std::string sql =
        select_lines("table_key = ? AND number > ? AND text <> '' ORDER BY number DESC LIMIT ?");
    Rows row = connection_.query(sql.c_str(), table, after, most);
    while (row.next()) {
      found.push_back(chat_line_in(row));
    }
    std::ranges::reverse(found);
    return found;
  }

  std::vector<TableKey> tables_of(UserId author) override {
    return connection_.query("SELECT DISTINCT table_key FROM chat_lines WHERE user_id = ?", author)
        .all<TableKey>();
  }

  std::optional<club::ChatLine> line(TableKey table, int number) override {
    static const std::string sql = select_lines("table_key = ? AND number = ? AND text <> ''");
    Rows row = connection_.query(sql.c_str(), table, number);
    return row.next() ? std::optional(chat_line_in(row)) : std::nullopt;
  }

  void hide(TableKey table, const club::Hiding& hiding) override {
    connection_.require_locks(club::Locks().table(table));
    // The row stays, or a retry under its key would say the line anew.
    connection_.execute("UPDATE chat_lines SET text = '' WHERE table_key = ? AND number = ?", table,
                        hiding.line);
    connection_.execute("INSERT INTO chat_hidings (table_key, number, line) VALUES (?, ?, ?)",
                        table, hiding);
    connection_.execute("UPDATE tables SET last_chat_line = ? WHERE key = ?", hiding.number, table);
  }

  std::vector<club::Hiding> hidings(TableKey table, int after) override {
    return connection_
        .query(
            "SELECT number, line FROM chat_hidings WHERE table_key = ? AND number > ? ORDER BY "
            "number",
            table, after)
        .all<club::Hiding>();
  }

private:
  SqlConnection& connection_;
};

}  // namespace

std::unique_ptr<club::ChatStore> make_sql_chat(SqlConnection& connection) {
  return std::make_unique<SqlChat>(connection);
}

}  // namespace tabuleiro::storage
