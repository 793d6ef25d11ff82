#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/usage/usage.hpp"

namespace tabuleiro::app {
namespace {

constexpr std::string_view completion_script = R"bash(# Completion of tabuleiro for bash.
_tabuleiro() {{
  local -A options=() words=() values=()
{}
  local command=tabuleiro typed=${{COMP_WORDS[COMP_CWORD]}} word offered
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ ${{options["$command $word"]+known}} ]] && command+=" $word"
  done
  local option="$command ${{COMP_WORDS[COMP_CWORD - 1]}}"
  if [[ ${{values[$option]+known}} ]]; then
    offered=${{values[$option]}}
  elif [[ $typed == -* ]]; then
    offered=${{options[$command]}}
  else
    offered=${{words[$command]}}
    [[ " $offered " == *" ${{COMP_WORDS[COMP_CWORD - 1]}} "* ]] && offered=
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$typed")
}}
complete -o default -F _tabuleiro tabuleiro
)bash";

std::string completion_tables(const Usage& command, const std::string& path) {
  std::string tables;
  const auto assign = [&](std::string_view table, const std::string& key, const auto& items) {
    tables += fmt::format("  {}['{}']='{}'\n", table, key, fmt::join(items, " "));
  };
  std::vector<std::string> options{"--help"};
  std::vector<std::string> words;
  for (const Parameter& parameter : command.parameters) {
    if (!parameter.is_option()) {
      words.insert(words.end(), parameter.suggestions.begin(), parameter.suggestions.end());
      continue;
    }
    options.push_back(parameter.name);
    if (!parameter.value.empty()) {
      assign("values", path + " " + parameter.name, parameter.suggestions);
    }
  }
  for (const Usage& child : command.subcommands) {
    words.push_back(child.name);
    tables += completion_tables(child, path + " " + child.name);
  }
  assign("options", path, options);
  assign("words", path, words);
  return tables;
}

}  // namespace

std::string bash_completion(const Usage& program) {
  return fmt::format(completion_script, completion_tables(program, program.name));
}

}  // namespace tabuleiro::app
