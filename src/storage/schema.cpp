#include "storage/schema.hpp"

#include <array>

#include <fmt/format.h>

namespace tabuleiro::storage {

std::span<const char* const> schema_migrations(Dialect dialect) {
  static constexpr auto for_sqlite = std::to_array<const char*>({
#include "sqlite_migrations.inc"
  });
  static constexpr auto for_postgres = std::to_array<const char*>({
#include "postgres_migrations.inc"
  });
  return dialect == Dialect::sqlite ? for_sqlite : for_postgres;
}

Result<std::size_t> usable_version(SqlConnection& connection,
                                   std::span<const char* const> migrations) {
  const std::optional<std::size_t> version = connection.schema_version();
  if (!version) {
    return refuse(codes::unavailable,
                  fmt::format("it belongs to another program; choose {}",
                              connection.in_dialect({.sqlite = "another folder with --data",
                                                     .postgres = "an empty database or schema"})));
  }
  if (*version > migrations.size()) {
    return refuse(codes::unavailable,
                  fmt::format("it has schema version {} and this Tabuleiro knows only up to {}; "
                              "upgrade Tabuleiro",
                              *version, migrations.size()));
  }
  return *version;
}

Result<> run_missing_migrations(SqlConnection& connection,
                                std::span<const char* const> migrations) {
  return usable_version(connection, migrations).map([&](std::size_t version) {
    for (const char* script : migrations.subspan(version)) {
      connection.script(script);
      connection.set_schema_version(++version);
    }
  });
}

Result<> migrate(SqlConnection& connection, std::span<const char* const> migrations) {
  Result<std::size_t> version;
  connection.transaction(club::Access::read,
                         [&] { version = usable_version(connection, migrations); });
  if (!version || *version == migrations.size()) {
    return version.map([](std::size_t) {});
  }
  // The version is read again under the write lock, because another process may be migrating too.
  Result<> migrated;
  connection.transaction(club::Access::write,
                         [&] { migrated = run_missing_migrations(connection, migrations); });
  return migrated;
}

}  // namespace tabuleiro::storage
