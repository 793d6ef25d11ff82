#include <deque>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "storage/postgres/connection.hpp"
#include "storage/postgres/text.hpp"
#include "storage/postgres_store.hpp"
#include "storage/schema.hpp"
#include "storage/sqlite/damage.hpp"
#include "storage/sqlite/folder.hpp"

namespace tabuleiro::storage {
namespace {

constexpr std::size_t bytes_in_one_copy = 1 << 20;
constexpr std::chrono::minutes transfer_patience{10};

struct TransferredTable {
  std::string name;
  std::vector<std::string> columns;
  /// PostgreSQL's names, one for each column.
  std::vector<std::string> types;
  /// The column whose values a sequence gives, if any.
  std::string counted_column;
};

/// In the order of their making, which puts each after those that it refers to.
std::vector<TransferredTable> tables_to_fill(SqlConnection& target) {
  std::vector<TransferredTable> tables;
  Rows row = target.query(
      "SELECT relname, attname, atttypid::regtype::text, attidentity <> ''"
      " FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid"
      " JOIN pg_namespace ON pg_namespace.oid = relnamespace"
      " WHERE nspname = current_schema() AND relkind = 'r' AND relname <> 'tabuleiro_store'"
      " AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')"
      " AND attnum > 0 AND NOT attisdropped ORDER BY pg_class.oid, attnum");
  while (row.next()) {
    if (tables.empty() || tables.back().name != row.text(0)) {
      tables.push_back({row.text(0)});
    }
    tables.back().columns.push_back(row.text(1));
    tables.back().types.push_back(row.text(2));
    if (row.flag(3)) {
      tables.back().counted_column = row.text(1);
    }
  }
  return tables;
}

/// In the CSV of COPY, where only an empty field without quotes is NULL.
std::string copied_field(const Rows& row, int column, std::string_view type) {
  if (row.is_null(column)) {
    return "";
  }
  if (type == "double precision") {
    // SQLite's own text would lose the last digits.
    return fmt::to_string(row.real(column));
  }
  std::string quoted = "\"";
  const std::string bytes = row.text(column);
  for (const char letter : type == "bytea" ? to_postgres_bytes(bytes) : to_postgres_text(bytes)) {
    quoted.append(letter == '"' ? 2 : 1, letter);
  }
  return quoted + '"';
}

class Transfer {
public:
  Transfer(SqliteConnection& source, PostgresConnection& target)
      : source_(source), target_(target) {}

  /// Both connections must be in a transaction.
  Result<std::int64_t> run() {
    const auto migrations = schema_migrations(Dialect::postgres);
    // The rows go into the schema that they were stored under, and are migrated there.
    const auto shared = migrations.first(source_.schema_version().value());
    if (const auto made = run_missing_migrations(target_, shared); !made) {
      return refuse(made.error());
    }
    if (target_.scalar("SELECT EXISTS (SELECT 1 FROM users) OR EXISTS (SELECT 1 FROM tables)"
                       " OR EXISTS (SELECT 1 FROM player_ids)") != 0) {
      return refuse(codes::bad_request, "it already holds a club; choose an empty database");
    }
    for (const TransferredTable& table : tables_to_fill(target_)) {
      // A migration may have put in a first row.
      target_.script("DELETE FROM " + table.name);
      copy_rows(table);
      continue_count(table);
      target_.script("ANALYZE " + table.name);
    }
    return run_missing_migrations(target_, migrations).map([this] { return rows_; });
  }

private:
  void copy_rows(const TransferredTable& table) {
    const std::string columns = fmt::format("{}", fmt::join(table.columns, ", "));
    const std::string copy = fmt::format("COPY {} ({}) FROM STDIN CSV", table.name, columns);
    queries_.push_back(fmt::format("SELECT {} FROM {}", columns, table.name));
    std::string lines;
    for (Rows row = source_.query(queries_.back().c_str()); row.next(); ++rows_) {
      for (int column = 0; column < std::ssize(table.types); ++column) {
        lines += copied_field(row, column, table.types[column]) + ',';
      }
      lines.back() = '\n';
      if (lines.size() >= bytes_in_one_copy) {
        target_.copy(copy, lines);
        lines.clear();
      }
    }
    target_.copy(copy, lines);
  }

  /// The id of an erased user is never given again, so SQLite's count may be above every row.
  void continue_count(const TransferredTable& table) {
    if (!table.counted_column.empty()) {
      const std::int64_t given =
          source_.scalar("SELECT seq FROM sqlite_sequence WHERE name = ?", table.name);
      target_.script(fmt::format(
          "SELECT setval(pg_get_serial_sequence('{0}', '{1}'), greatest(max({1}), {2}) + 1, false)"
          " FROM {0}",
          table.name, table.counted_column, given));
    }
  }

  SqliteConnection& source_;
  PostgresConnection& target_;
  /// Kept, because a connection knows each query by its address.
  std::deque<std::string> queries_;
  std::int64_t rows_ = 0;
};

Result<std::int64_t> transfer_from(SqliteConnection& source, const PostgresUrl& url) {
  Result<std::int64_t> rows;
  try {
    PostgresConnection target(url, transfer_patience);
    source.transaction(club::Access::read, [&] {
      target.transaction(club::Access::write, [&] { rows = Transfer(source, target).run(); });
    });
  } catch (const SqliteError&) {
    throw;
  } catch (const std::runtime_error& error) {
    rows = refuse(codes::unavailable, error.what());
  }
  return rows.map_error([&](const Refusal& refusal) {
    return Refusal{refusal.code, fmt::format("cannot use {}: {}", url.shown(), refusal.message)};
  });
}

}  // namespace

Result<std::int64_t> transfer_to_postgres(const std::filesystem::path& folder,
                                          const PostgresUrl& url) {
  std::int64_t rows = 0;
  const auto transfer = [&](SqliteConnection& source) {
    // Each open connection holds a shared lock on the file, so this fails if there is another.
    source.script("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
    check_thoroughly(source);
    return transfer_from(source, url).map([&](std::int64_t copied) { rows = copied; });
  };
  return with_existing_store(folder, transfer).map([&] { return rows; });
}

}  // namespace tabuleiro::storage
