#include <fmt/format.h>

#include "app/command.hpp"
#include "app/usage/usage.hpp"

namespace tabuleiro::app {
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

}  // namespace tabuleiro::app
