#include "app/store_options.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "storage/postgres_store.hpp"
#include "storage/sqlite_store.hpp"

namespace tabuleiro::app {
namespace {

/// Empty if the environment names no home.
std::filesystem::path default_data_folder() {
  // The convention says to ignore a relative path.
  if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data == '/') {
    return std::filesystem::path(data) / "tabuleiro";
  }
  if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
    return std::filesystem::path(home) / ".local/share/tabuleiro";
  }
  return {};
}

}  // namespace

void add_data_option(Command& command, StoreOptions& options) {
  options.data = default_data_folder().string();
  command.text("--data", options.data, "The folder that holds the club's store");
  command.describe_default("--data", "~/.local/share/tabuleiro");
}

void add_store_options(Command& command, StoreOptions& options) {
  add_data_option(command, options);
  command.text("--database", options.database,
               "A postgres:// URL, for a club that is kept in PostgreSQL");
}

Result<club::StoreConnections> open_store(const StoreOptions& options) {
  if (options.database.empty()) {
    return data_folder(options).and_then(storage::open_sqlite_store);
  }
  return storage::PostgresUrl::parse(options.database).and_then(storage::open_postgres_store);
}

std::string describe_store(const StoreOptions& options) {
  const auto url = storage::PostgresUrl::parse(options.database);
  return printable(url ? url->shown() : options.data);
}

Result<std::filesystem::path> data_folder(const StoreOptions& options) {
  if (options.data.empty()) {
    return refuse(codes::bad_request, "there is no data folder; name one with --data");
  }
  if (options.data.find("://") != std::string::npos) {
    return refuse(codes::bad_request, "--data takes a folder; give a URL to --database");
  }
  return options.data;
}

}  // namespace tabuleiro::app
