#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tabuleiro::app {

/// An option, if its name starts with a dash, or else an argument.
struct Parameter {
  std::string name;
  /// What kind of value it takes; empty for a flag.
  std::string value;
  std::vector<std::string> suggestions;
  std::string help;
  /// Its default, and its environment variable. Either may be empty.
  std::string fallback;
  std::string variable;
  bool is_required = false;

  bool is_option() const { return name.starts_with('-'); }
};

/// What a command's help says, from which the manual page and the completion are made.
struct Usage {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Parameter> parameters;
  std::vector<Usage> subcommands;
};

/// A script that completes subcommands, options and suggested words, and otherwise file names.
std::string bash_completion(const Usage& program);

/// In the `man` macros of roff.
std::string manual_page(const Usage& program, std::string_view version);

}  // namespace tabuleiro::app
