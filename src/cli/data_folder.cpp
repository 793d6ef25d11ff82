#include "cli/data_folder.hpp"

#include <cstdlib>

#include "store/sqlite_store.hpp"

namespace tabuleiro::cli {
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

void add_data_option(Command& command, std::string& folder) {
  folder = default_data_folder().string();
  command.text("--data", folder, "The folder that holds the club's store");
}

Result<StoreConnections> open_data_folder(const std::string& folder) {
  if (folder.empty()) {
    return refuse(codes::bad_request, "there is no data folder; name one with --data");
  }
  return open_sqlite_store(folder);
}

}  // namespace tabuleiro::cli
