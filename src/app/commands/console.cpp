#include <fmt/format.h>

#include "app/command.hpp"
#include "app/input.hpp"
#include "app/print.hpp"
#include "app/store_options.hpp"
#include "club/roster_file/exchange.hpp"
#include "frontends/console/menu.hpp"
#include "games/all_games.hpp"
#include "terminal/standard_terminal.hpp"

namespace tabuleiro::app {
namespace {

struct ConsoleOptions {
  StoreOptions store;
  int origin = 0;
};

/// A file that cannot be imported is reported, and the console starts without it.
void import_saved_roster(BlockingLoop& loop, club::Roster& roster) {
  const std::filesystem::path path = "saves/save.csv";
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
    return;
  }
  const auto summary =
      club::roster_file::import_file(loop, roster, path, club::roster_file::IfKnown::ignore);
  if (!summary) {
    print_complaint(summary.error().message);
  } else if (summary->imported > 0 || !summary->skipped.empty()) {
    print_lines(stderr, club::roster_file::describe_warnings(path, *summary) +
                            club::roster_file::describe_totals(path, *summary));
  }
}

Result<> run_console(const ConsoleOptions& options) {
  return decode_redirected_input()
      .and_then([&] { return open_store(options.store); })
      .and_then([&](club::StoreConnections store) {
        BlockingLoop loop;
        club::Club club(loop, games::all_games(), std::move(store));
        const auto screen = terminal::open_standard_terminal();
        import_saved_roster(loop, club.roster);
        const bool colour = screen->interactive() && wants_colour();
        return console::run_menu(loop, club, *screen, {options.origin, colour});
      });
}

}  // namespace

void add_console(Command& program) {
  Command command =
      program.subcommand("console", "Register players and play at one keyboard, in Portuguese");
  ConsoleOptions& options = command.runs(run_console);
  add_store_options(command, options.store);
  command.number("--origin", options.origin, {0, 1}, "The number of the first row and column");
  command.example("tabuleiro console --origin 1");
}

}  // namespace tabuleiro::app
