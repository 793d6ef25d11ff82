#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/print.hpp"
#include "cli/store_options.hpp"
#include "store/sqlite_store.hpp"

namespace tabuleiro::cli {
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
      .and_then([&](const auto& folder) { return back_up_sqlite_store(folder, options.copy); })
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

}  // namespace tabuleiro::cli
