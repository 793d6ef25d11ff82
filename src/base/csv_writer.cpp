#include "base/csv_writer.hpp"

#include <string_view>

#include <csv.h>

namespace tabuleiro::inline base {
namespace {

std::string without_formulas(const std::string& cell) {
  constexpr std::string_view formula_starts = "=+-@\t\r";
  std::string inert;
  bool may_start_cell = true;
  for (const char letter : cell) {
    if (may_start_cell && formula_starts.find(letter) != std::string_view::npos) {
      inert += '\'';
    }
    inert += letter;
    // Where the decimal mark is a comma, spreadsheets split rows at semicolons.
    may_start_cell = letter == ';' || (may_start_cell && (letter == ' ' || letter == '"'));
  }
  return inert;
}

std::string in_quotes_if_needed(const std::string& cell) {
  if (cell.find_first_of(",;\"\r\n") == std::string::npos) {
    return cell;
  }
  std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
  csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
  return quoted;
}

}  // namespace

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    line += &cell == &cells.front() ? "" : ",";
    line += in_quotes_if_needed(without_formulas(cell));
  }
  return line + '\n';
}

}  // namespace tabuleiro::inline base
