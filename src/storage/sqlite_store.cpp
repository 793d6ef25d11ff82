#include "storage/sqlite_store.hpp"

#include <fmt/format.h>

#include "storage/schema.hpp"
#include "storage/sql/store.hpp"
#include "storage/sqlite/damage.hpp"
#include "storage/sqlite/folder.hpp"

namespace tabuleiro::storage {
namespace {

Result<> create_if_missing(const std::filesystem::path& folder) {
  if (const auto prepared = prepare_data_folder(folder); !prepared) {
    return refuse(codes::unavailable, prepared.error().message + " with --data");
  }
  const std::filesystem::path file = folder / sqlite_file_name;
  try {
    create_store_file(file, [](SqliteConnection& created) { created.set_schema_version(0); });
    return {};
  } catch (const SqliteError& error) {
    return refuse(codes::unavailable,
                  fmt::format("cannot create {}: {}", file.string(), with_advice(error)));
  }
}

club::StoreConnections connect_twice(const std::filesystem::path& file) {
  const auto damaged = std::make_shared<std::atomic<bool>>();
  return {make_sql_store(std::make_unique<SqliteConnection>(file, damaged)),
          make_sql_store(std::make_unique<SqliteConnection>(file, damaged))};
}

Result<> write_backup(SqliteConnection& source, const std::filesystem::path& copy) {
  const auto copy_and_check = [&](SqliteConnection& target) {
    source.copy_into(target);
    check_thoroughly(target);
  };
  try {
    if (!create_store_file(copy / sqlite_file_name, copy_and_check)) {
      return refuse(codes::bad_request,
                    fmt::format("{} already holds a store; name a new folder", copy.string()));
    }
    return {};
  } catch (const SqliteError& error) {
    return refuse(codes::unavailable,
                  fmt::format("cannot copy {} to {}: {}", source.file().string(), copy.string(),
                              with_advice(error)));
  }
}

}  // namespace

Result<club::StoreConnections> open_sqlite_store(const std::filesystem::path& folder) {
  club::StoreConnections store;
  const auto connect = [&](SqliteConnection& connection) {
    return migrate(connection, schema_migrations(Dialect::sqlite)).map([&] {
      // Another tool may have left the file in another mode.
      connection.script("PRAGMA journal_mode = WAL");
      store = connect_twice(connection.file());
      store.club_id = read_club_id(connection);
      store.folder = folder;
    });
  };
  return create_if_missing(folder)
      .and_then([&] { return with_existing_store(folder, connect); })
      .map([&] { return std::move(store); });
}

Result<> check_sqlite_store(const std::filesystem::path& folder) {
  return with_existing_store(folder, [](SqliteConnection& connection) {
    check_thoroughly(connection);
    return Result<>();
  });
}

Result<> back_up_sqlite_store(const std::filesystem::path& folder,
                              const std::filesystem::path& copy) {
  return with_existing_store(folder, [&](SqliteConnection& source) {
    return prepare_data_folder(copy).and_then([&] { return write_backup(source, copy); });
  });
}

}  // namespace tabuleiro::storage
