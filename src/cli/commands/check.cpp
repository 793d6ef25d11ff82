#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/print.hpp"
#include "cli/store_options.hpp"
#include "store/sqlite_store.hpp"

namespace tabuleiro::cli {
namespace {

Result<> run_check(const StoreOptions& options) {
  return data_folder(options).and_then(check_sqlite_store).map([&] {
    print_line(stdout, "The store in {} is sound.", options.data);
  });
}

}  // namespace

void add_check(Command& program) {
  Command command = program.subcommand("check", "Read a data folder's store in search of damage");
  add_data_option(command, command.runs(run_check));
  command.example("tabuleiro check --data ~/backups/club-monday");
}

}  // namespace tabuleiro::cli
