#include <fmt/format.h>

#include "app/command.hpp"
#include "app/print.hpp"
#include "app/store_options.hpp"
#include "storage/postgres_store.hpp"

namespace tabuleiro::app {
namespace {

Result<> run_transfer(const StoreOptions& options) {
  const auto url = storage::PostgresUrl::parse(options.database);
  if (!url) {
    return refuse(url.error());
  }
  return data_folder(options)
      .and_then([&](const auto& folder) { return storage::transfer_to_postgres(folder, *url); })
      .map([&](std::int64_t rows) {
        print_line(stdout, "Copied {} rows to {}. From now on, serve the club with --database.",
                   rows, url->shown());
      });
}

}  // namespace

void add_transfer(Command& program) {
  Command command = program.subcommand("transfer", "Move a data folder's club into PostgreSQL");
  StoreOptions& options = command.runs(run_transfer);
  command.text("URL", options.database, "The postgres:// URL of an empty database");
  add_data_option(command, options);
  command.example("tabuleiro transfer postgres://tabuleiro@localhost/club");
}

}  // namespace tabuleiro::app
