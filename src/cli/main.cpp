#include "cli/command.hpp"

// The build lists the files of commands/ in subcommands.inc.

namespace tabuleiro::cli {

#define TABULEIRO_SUBCOMMAND(name) void add_##name(Command& program);
#include "subcommands.inc"
#undef TABULEIRO_SUBCOMMAND

void add_subcommands(Command& program) {
#define TABULEIRO_SUBCOMMAND(name) add_##name(program);
#include "subcommands.inc"
#undef TABULEIRO_SUBCOMMAND
}

}  // namespace tabuleiro::cli

int main(int argc, char** argv) {
  return tabuleiro::cli::run_command_line(argc, argv, tabuleiro::cli::add_subcommands);
}
