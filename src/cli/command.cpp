#include "cli/command.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "core/text.hpp"

namespace tabuleiro::cli {
namespace {

enum ExitStatus { done = 0, failed = 1, bad_usage = 2 };

template <class Value>
CLI::Option* add_value(CLI::App& app, const std::string& name, Value& value,
                       const std::string& help) {
  if (name.starts_with('[')) {
    return app.add_option(name.substr(1, name.size() - 2), value, help);
  }
  CLI::Option* option = app.add_option(name, value, help);
  return name.starts_with('-') ? option->capture_default_str() : option->required();
}

/// Also rewrites the number, since CLI11 would read "010" as octal.
CLI::Validator decimal_within(Range range) {
  const auto check = [range](std::string& text) {
    const auto number = parse_natural(text);
    if (!number || *number < range.lowest || *number > range.highest) {
      return fmt::format("\"{}\" is not a whole number from {} to {}", text, range.lowest,
                         range.highest);
    }
    text = std::to_string(*number);
    return std::string();
  };
  return {check, fmt::format("{}..{}", range.lowest, range.highest)};
}

/// The deepest command named on the command line.
const CLI::App& chosen_command(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : chosen_command(*app.get_subcommands().front());
}

/// CLI11 reports a mistyped subcommand as a missing one.
int report_bad_usage(const CLI::App& app, const CLI::ParseError& error) {
  const std::vector<std::string> unknown = app.remaining(true);
  if (!unknown.empty()) {
    fmt::print(stderr, "tabuleiro: \"{}\" is not understood here; run with --help to see what is\n",
               unknown.front());
  } else if (chosen_command(app).get_require_subcommand_min() > 0) {
    fmt::print(stderr, "{}", app.help());
  } else {
    fmt::print(stderr, "tabuleiro: {}; run with --help for the usage\n", error.what());
  }
  return bad_usage;
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& summary) {
  CLI::App& child = *app_.add_subcommand(name, summary);
  app_.require_subcommand(1);
  return {child, result_};
}

void Command::text(const std::string& name, std::string& value, const std::string& help) {
  add_value(app_, name, value, help);
}

void Command::texts(const std::string& name, std::vector<std::string>& values,
                    const std::string& help) {
  CLI::Option* option = add_value(app_, name, values, help)->default_str("");
  option->allow_extra_args(!name.starts_with('-'));
}

void Command::number(const std::string& name, int& value, Range range, const std::string& help) {
  CLI::Option* option = add_value(app_, name, value, help)->transform(decimal_within(range));
  if (value < range.lowest || value > range.highest) {
    option->default_str("");
  }
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

void Command::exclude_each_other(const std::string& one, const std::string& other) {
  app_.get_option(one)->excludes(app_.get_option(other));
}

void Command::example(const std::string& command_line) {
  app_.footer("Example: " + command_line);
}

void Command::on_chosen(std::function<Result<>()> run) {
  app_.callback([&result = result_, run = std::move(run)] { result = run(); });
}

int run_command_line(int argc, const char* const* argv, void (*add_subcommands)(Command&)) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("tabuleiro"));
  CLI::App app("Tabuleiro: a board-game club in one program", "tabuleiro");
  app.set_version_flag("--version", "tabuleiro " TABULEIRO_VERSION);
  Result<> result;
  try {
    Command program(app, result);
    add_subcommands(program);
    app.parse(argc, argv);
  } catch (const CLI::Success& request_for_help) {
    return app.exit(request_for_help);
  } catch (const CLI::ParseError& error) {
    return report_bad_usage(app, error);
  } catch (const std::exception& error) {
    result = refuse(codes::unavailable, error.what());
  }
  if (!result) {
    fmt::print(stderr, "tabuleiro: {}\n", result.error().message);
  }
  return result ? done : failed;
}

}  // namespace tabuleiro::cli
