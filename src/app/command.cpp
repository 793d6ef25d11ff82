#include "app/command.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/print.hpp"
#include "base/text.hpp"
#include "runtime/telemetry/log.hpp"

namespace tabuleiro::app {
namespace {

enum ExitStatus { done = 0, failed = 1, bad_usage = 2 };

constexpr std::string_view example_heading = "Example: ";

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

Parameter parameter_of(const CLI::Option& option) {
  Parameter parameter{.name = option.get_name(),
                      .help = option.get_description(),
                      .fallback = option.get_default_str(),
                      .variable = option.get_envname(),
                      .is_required = option.get_required()};
  if (option.get_type_size() > 0) {
    parameter.value = option.get_type_name();
  }
  if (const std::string& value = parameter.value; value.starts_with('{')) {
    parameter.suggestions = CLI::detail::split(value.substr(1, value.size() - 2), ',');
  }
  return parameter;
}

Usage usage_of(const CLI::App& app) {
  Usage usage{.name = app.get_name(), .summary = app.get_description()};
  if (const std::string footer = app.get_footer(); footer.starts_with(example_heading)) {
    usage.example = footer.substr(example_heading.size());
  }
  for (const CLI::Option* option : app.get_options()) {
    if (option != app.get_help_ptr()) {
      usage.parameters.push_back(parameter_of(*option));
    }
  }
  for (const CLI::App* child : app.get_subcommands({})) {
    usage.subcommands.push_back(usage_of(*child));
  }
  return usage;
}

/// The deepest command named on the command line.
const CLI::App& chosen_command(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : chosen_command(*app.get_subcommands().front());
}

/// CLI11 reports a mistyped subcommand as a missing one.
int report_bad_usage(const CLI::App& app, const CLI::ParseError& error) {
  const std::vector<std::string> unknown = app.remaining(true);
  if (!unknown.empty()) {
    print_line(stderr, "tabuleiro: \"{}\" is not understood here; run with --help to see what is",
               unknown.front());
  } else if (chosen_command(app).get_require_subcommand_min() > 0) {
    fmt::print(stderr, "{}", app.help());
  } else {
    print_line(stderr, "tabuleiro: {}; run with --help for the usage", error.what());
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

void Command::choice(const std::string& name, std::string& value,
                     const std::vector<std::string>& choices, const std::string& help) {
  add_value(app_, name, value, help)->check(CLI::IsMember(choices).description(""));
  suggest(name, choices);
}

void Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

void Command::exclude_each_other(const std::string& one, const std::string& other) {
  app_.get_option(one)->excludes(app_.get_option(other));
}

void Command::also_from_environment(const std::string& name, const std::string& variable) {
  app_.get_option(name)->envname(variable);
}

void Command::suggest(const std::string& name, const std::vector<std::string>& words) {
  app_.get_option(name)->type_name(fmt::format("{{{}}}", fmt::join(words, ",")));
}

void Command::describe_default(const std::string& name, const std::string& description) {
  app_.get_option(name)->default_str(description);
}

Usage Command::usage() const {
  return usage_of(app_);
}

void Command::example(const std::string& command_line) {
  app_.footer(std::string(example_heading) + command_line);
}

void Command::on_chosen(std::function<Result<>()> run) {
  app_.callback([&result = result_, run = std::move(run)] { result = run(); });
}

std::string_view program_version() {
  return TABULEIRO_VERSION;
}

int run_command_line(int argc, const char* const* argv, void (*add_subcommands)(Command&)) {
  telemetry::start_log("info");
  CLI::App app("Tabuleiro: a board-game club in one program", "tabuleiro");
  app.set_version_flag("--version", fmt::format("tabuleiro {}", program_version()));
  Result<> result;
  try {
    Command program(app, result);
    add_subcommands(program);
    program.example("tabuleiro serve");
    app.parse(argc, argv);
  } catch (const CLI::Success& request_for_help) {
    return app.exit(request_for_help);
  } catch (const CLI::ParseError& error) {
    return report_bad_usage(app, error);
  } catch (const std::exception& error) {
    result = refuse(codes::unavailable, error.what());
  }
  if (!result) {
    print_complaint(result.error().message);
  }
  return result ? done : failed;
}

}  // namespace tabuleiro::app
