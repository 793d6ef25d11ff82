#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/usage/usage.hpp"
#include "base/result.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace tabuleiro::app {

struct Range {
  int lowest = 0;
  int highest = 0;
};

inline constexpr Range port_range{0, 65535};

/// What a subcommand's file declares itself with. It wraps CLI11, which is slow to compile, so that
/// only one file includes it.
///
/// A name such as "--port" is an option, whose default is the value it holds now. A name in
/// capitals such as "GAME" is a required argument, and "[FILE]" an optional one.
class Command {
public:
  Command(CLI::App& app, Result<>& result) : app_(app), result_(result) {}

  Command subcommand(const std::string& name, const std::string& summary);

  void text(const std::string& name, std::string& value, const std::string& help);
  /// An option that may be repeated, or an argument that takes all the remaining words.
  void texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
  /// A `value` that starts outside `range` means that the option has no default.
  void number(const std::string& name, int& value, Range range, const std::string& help);
  void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
              const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);
  void exclude_each_other(const std::string& one, const std::string& other);
  /// For an option that may hold a password, which others could read in a command line.
  void also_from_environment(const std::string& name, const std::string& variable);
  /// Words for the help and the shell to offer. The command still judges what it is given.
  void suggest(const std::string& name, const std::vector<std::string>& words);
  /// For a default that differs from one user to the next.
  void describe_default(const std::string& name, const std::string& description);
  /// Shown under the help.
  void example(const std::string& command_line);

  /// This command and all below it.
  Usage usage() const;

  /// Returns the options to bind, with which `run` is called if this command is chosen.
  /// Its refusal becomes one line on standard error and exit status 1.
  template <class Options>
  Options& runs(Result<> (*run)(const Options&)) {
    const auto options = std::make_shared<Options>();
    on_chosen([options, run] { return run(*options); });
    return *options;
  }

private:
  void on_chosen(std::function<Result<>()> run);

  CLI::App& app_;
  Result<>& result_;
};

std::string_view program_version();

/// Parses the arguments, runs the chosen subcommand and returns the exit status: 0 when done,
/// 1 on bad input or failure, 2 on bad usage.
int run_command_line(int argc, const char* const* argv, void (*add_subcommands)(Command&));

}  // namespace tabuleiro::app
