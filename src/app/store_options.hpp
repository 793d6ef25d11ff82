#pragma once

#include <filesystem>

#include "app/command.hpp"
#include "club/services/store.hpp"

namespace tabuleiro::app {

/// Where a club is kept: in PostgreSQL if `database` is set, and otherwise in the data folder.
struct StoreOptions {
  std::string data;
  /// May hold a password. Show `describe_store` instead.
  std::string database;
};

/// Adds `--data`, whose default follows the XDG convention.
void add_data_option(Command& command, StoreOptions& options);
/// Adds `--data` and `--database`.
void add_store_options(Command& command, StoreOptions& options);

Result<club::StoreConnections> open_store(const StoreOptions& options);

/// The folder, or the URL without its password.
std::string describe_store(const StoreOptions& options);

/// `--data`, unless it names no folder.
Result<std::filesystem::path> data_folder(const StoreOptions& options);

}  // namespace tabuleiro::app
