#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "app/store_options.hpp"
#include "storage/sqlite_store.hpp"

namespace tabuleiro::app {
namespace {

Result<> run_check(const StoreOptions& options) {
  return data_folder(options).and_then(storage::check_sqlite_store).map([&] {
    print_line(stdout, "The store in {} is sound.", options.data);
  });
}

}  // namespace

void add_check(Command& program) {
  Command command = program.subcommand("check", "Read a data folder's store in search of damage");
  add_data_option(command, command.runs(run_check));
  command.example("tabuleiro check --data ~/backups/club-monday");
}

}  // namespace tabuleiro::app
