#include "storage/postgres_store.hpp"

#include <fmt/format.h>

#include "storage/postgres/connection.hpp"
#include "storage/schema.hpp"
#include "storage/sql/store.hpp"

namespace tabuleiro::storage {
namespace {

std::string place_of(SqlConnection& connection) {
  Rows row = connection.query(
      "SELECT concat_ws('-', to_hex(system_identifier), pg_database.oid, pg_namespace.oid)"
      " FROM pg_control_system(), pg_database, pg_namespace"
      " WHERE datname = current_database() AND nspname = current_schema()");
  return row.next() ? row.text(0) : "";
}

}  // namespace

Result<club::StoreConnections> open_postgres_store(const PostgresUrl& url) {
  const auto unusable = [&](std::string_view reason) {
    return refuse(codes::unavailable, fmt::format("cannot use {}: {}", url.shown(), reason));
  };
  try {
    auto writer = std::make_unique<PostgresConnection>(url);
    if (const auto migrated = migrate(*writer, schema_migrations(Dialect::postgres)); !migrated) {
      return unusable(migrated.error().message);
    }
    std::string club_id = read_club_id(*writer);
    std::string place = place_of(*writer);
    return club::StoreConnections{
        .reader = make_sql_store(std::make_unique<PostgresConnection>(url)),
        .writer = make_sql_store(std::move(writer)),
        .networked = true,
        .club_id = std::move(club_id),
        .place = std::move(place)};
  } catch (const std::runtime_error& error) {
    return unusable(error.what());
  }
}

}  // namespace tabuleiro::storage
