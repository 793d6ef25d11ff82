#include <string>
#include <vector>

#include "app/arguments.hpp"
#include "app/command.hpp"

// The build lists the files of commands/ in subcommands.inc.

namespace tabuleiro::app {

#define TABULEIRO_SUBCOMMAND(name) void add_##name(Command& program);
#include "subcommands.inc"
#undef TABULEIRO_SUBCOMMAND

void add_subcommands(Command& program) {
#define TABULEIRO_SUBCOMMAND(name) add_##name(program);
#include "subcommands.inc"
#undef TABULEIRO_SUBCOMMAND
}

}  // namespace tabuleiro::app

int main(int argc, char** argv) {
  const std::vector<std::string> arguments = tabuleiro::app::take_arguments({argv, argv + argc});
  std::vector<const char*> words;
  words.reserve(arguments.size());
  for (const std::string& argument : arguments) {
    words.push_back(argument.c_str());
  }
  return tabuleiro::app::run_command_line(argc, words.data(), tabuleiro::app::add_subcommands);
}
