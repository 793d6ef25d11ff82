#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/command.hpp"

namespace tabuleiro::app {
namespace {

/// Copies the process's arguments, which every user of the computer can read, and then overwrites
/// in them each URL that may hold a secret: one with a user or a query. Only its scheme is left.
std::vector<std::string> take_arguments(std::span<char* const> arguments) {
  constexpr std::string_view after_scheme = "://";
  std::vector<std::string> copies(arguments.begin(), arguments.end());
  for (char* const argument : arguments) {
    const std::string_view text = argument;
    const std::size_t start = text.find(after_scheme);
    if (start != std::string_view::npos &&
        text.find_first_of("@?", start) != std::string_view::npos) {
      std::fill(argument + start + after_scheme.size(), argument + text.size(), '*');
    }
  }
  return copies;
}

}  // namespace

// The build lists the files of commands/ in subcommands.inc.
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
