#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "app/store_options.hpp"
#include "storage/sqlite_store.hpp"

namespace tabuleiro::app {
namespace {

struct BackupOptions {
  StoreOptions store;
  std::string copy;
};

Result<> run_backup(const BackupOptions& options) {
  if (options.copy.empty()) {
    return refuse(codes::bad_request, "name a folder for the copy");
  }
  return data_folder(options.store)
      .and_then(
          [&](const auto& folder) { return storage::back_up_sqlite_store(folder, options.copy); })
      .map([&] {
        print_line(stdout, "Copied and checked. To restore the club, serve it with --data {}",
                   options.copy);
      });
}

}  // namespace

void add_backup(Command& program) {
  Command command =
      program.subcommand("backup", "Copy a data folder's store, even while it is in use");
  BackupOptions& options = command.runs(run_backup);
  command.text("FOLDER", options.copy, "A new data folder, for the copy");
  add_data_option(command, options.store);
  command.example("tabuleiro backup ~/backups/club-monday");
}

}  // namespace tabuleiro::app
