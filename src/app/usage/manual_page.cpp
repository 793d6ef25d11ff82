#include <fmt/format.h>

#include "app/usage/usage.hpp"

namespace tabuleiro::app {
namespace {

constexpr std::string_view manual_opening = R"roff(.nh
.ad l
.SH NAME
tabuleiro \- a board-game club in one program
.SH SYNOPSIS
.B tabuleiro
.I command
.RI [ options ]
.br
.B tabuleiro \-\-version
.SH DESCRIPTION
Plays Jogo da Velha, Lig4, Reversi, Dino World and Medium War with friends or bots,
in a browser or in a terminal.
Run
.B tabuleiro serve
and open the address that it prints.
Every command takes
.BR \-\-help .
.SH COMMANDS
)roff";

constexpr std::string_view manual_closing = R"roff(.SH EXIT STATUS
0 when done, 1 on bad input or failure, 2 on bad usage.
.SH ENVIRONMENT
.TP
.B XDG_DATA_HOME
Holds the default data folder, instead of ~/.local/share.
.TP
.B TABULEIRO_METRICS_TOKEN
The bearer token that reads /metrics.
.TP
.B NO_COLOR
Turns colour off.
.SH SEE ALSO
The manual, in share/doc/tabuleiro under the prefix that holds this page.
)roff";

/// Keeps roff from reading a request in it, or printing a shell's punctuation as typography.
std::string as_roff(std::string_view text) {
  std::string escaped = text.starts_with('.') ? R"(\&)" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        escaped += R"(\e)";
        break;
      case '-':
        escaped += R"(\-)";
        break;
      case '\'':
        escaped += R"(\(aq)";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

std::string parameter_entry(const Parameter& parameter) {
  std::string entry = fmt::format(".TP\n\\fB{}\\fR", as_roff(parameter.name));
  if (!parameter.value.empty()) {
    entry += fmt::format(" \\fI{}\\fR", as_roff(parameter.value));
  }
  entry += fmt::format("\n{}.\n", as_roff(parameter.help));
  if (!parameter.fallback.empty()) {
    entry += fmt::format("Default: {}.\n", as_roff(parameter.fallback));
  }
  if (!parameter.variable.empty()) {
    entry += fmt::format("May be given in {}.\n", parameter.variable);
  }
  return entry;
}

std::string command_sections(const Usage& command, const std::string& path) {
  std::string sections;
  for (const Usage& child : command.subcommands) {
    sections += command_sections(child, path + " " + child.name);
  }
  if (!sections.empty()) {
    return sections;
  }
  std::string heading = path;
  std::string entries;
  for (const Parameter& parameter : command.parameters) {
    if (!parameter.is_option()) {
      heading += parameter.is_required ? " " + parameter.name : " [" + parameter.name + "]";
    }
    entries += parameter_entry(parameter);
  }
  return fmt::format(".SS {}\n{}.\n{}.PP\nExample:\n.B {}\n", as_roff(heading),
                     as_roff(command.summary), entries, as_roff(command.example));
}

}  // namespace

std::string manual_page(const Usage& program, std::string_view version) {
  return fmt::format(".TH TABULEIRO 1 \"\" \"Tabuleiro {}\"\n{}{}{}", version, manual_opening,
                     command_sections(program, program.name), manual_closing);
}

}  // namespace tabuleiro::app
