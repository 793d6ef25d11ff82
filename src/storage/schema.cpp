#include "storage/schema.hpp"

#include <array>

namespace tabuleiro::storage {

std::span<const char* const> schema_migrations(Dialect dialect) {
  static constexpr auto for_sqlite = std::to_array<const char*>({
#include "sqlite_migrations.inc"
  });
  static constexpr auto for_postgres = std::to_array<const char*>({
#include "postgres_migrations.inc"
  });
  static_assert(for_sqlite.size() == for_postgres.size(), "a version means one schema in both");
  return dialect == Dialect::sqlite ? for_sqlite : for_postgres;
}

}  // namespace tabuleiro::storage
