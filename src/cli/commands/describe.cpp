#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/usage/bash_completion.hpp"
#include "cli/usage/manual_page.hpp"

namespace tabuleiro::cli {
namespace {

struct DescribeOptions {
  std::string format;
  /// Called only once every subcommand has been added.
  std::function<Usage()> usage;
};

Result<> run_describe(const DescribeOptions& options) {
  const Usage program = options.usage();
  fmt::print("{}", options.format == "man" ? manual_page(program, program_version())
                                           : bash_completion(program));
  return {};
}

}  // namespace

void add_describe(Command& program) {
  Command command = program.subcommand("describe", "Print the manual page or the bash completion");
  DescribeOptions& options = command.runs(run_describe);
  options.usage = [program] { return program.usage(); };
  command.choice("FORMAT", options.format, {"bash", "man"}, "Which of the two");
  command.example("source <(tabuleiro describe bash)");
}

}  // namespace tabuleiro::cli
