#include "storage/sqlite/damage.hpp"

#include <utility>

#include <fmt/format.h>

namespace tabuleiro::storage {
namespace {

constexpr std::int64_t largest_store_read_at_start = 4 << 20;

/// Every page size is a multiple of this.
constexpr std::uintmax_t smallest_page = 512;

void require_no_findings(SqliteConnection& connection, const char* check) {
  Rows row = connection.query(check);
  if (std::string finding = row.next() ? row.text(0) : ""; finding != "ok") {
    // The finding follows a heading that names the database.
    connection.report_damage(finding.substr(finding.rfind('\n') + 1));
  }
}

void read_both_ends_of_tables(SqliteConnection& connection) {
  Rows table = connection.query(
      "SELECT format('\"%w\"', tables.name), format('\"%w\"', columns.name)"
      " FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"
      " WHERE tables.type = 'table' AND columns.pk = 1");
  while (table.next()) {
    connection.script(fmt::format(
        "SELECT * FROM {0} ORDER BY {1} LIMIT 1; SELECT * FROM {0} ORDER BY {1} DESC LIMIT 1",
        table.text(0), table.text(1)));
  }
}

}  // namespace

void check_file_length(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) {
    if (has_pending_log(file)) {
      throw damage_error("it is missing, and only its -wal file is left");
    }
    return;
  }
  if (std::filesystem::file_size(file) < smallest_page) {
    throw damage_error("it was cut short");
  }
}

void check_briefly(SqliteConnection& connection) {
  connection.transaction(club::Access::read, [&] {
    const std::int64_t size =
        connection.scalar("PRAGMA page_count") * connection.scalar("PRAGMA page_size");
    // SQLite notices missing pages, but reads zeros for the lost part of the last one.
    const std::filesystem::path& file = connection.file();
    if (!has_pending_log(file) && std::cmp_less(std::filesystem::file_size(file), size)) {
      connection.report_damage("it was cut short");
    }
    if (size <= largest_store_read_at_start) {
      require_no_findings(connection, "PRAGMA quick_check(1)");
    } else {
      read_both_ends_of_tables(connection);
    }
  });
}

void check_thoroughly(SqliteConnection& connection) {
  connection.transaction(club::Access::read, [&] {
    require_no_findings(connection, "PRAGMA integrity_check(1)");
    if (Rows orphan = connection.query("PRAGMA foreign_key_check"); orphan.next()) {
      connection.report_damage(
          fmt::format("a row of {} refers to a missing one of {}", orphan.text(0), orphan.text(2)));
    }
  });
}

}  // namespace tabuleiro::storage
