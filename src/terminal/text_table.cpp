#include "terminal/text_table.hpp"

#include <algorithm>

#include <utf8proc.h>

namespace tabuleiro::terminal {
namespace {

int width_on_screen(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    width += size > 0 ? utf8proc_charwidth(character) : 1;
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return width;
}

}  // namespace

std::string draw_text_table(const std::vector<TextColumn>& columns,
                            std::vector<std::vector<std::string>> rows) {
  rows.emplace(rows.begin());
  std::vector<int> widths(columns.size());
  for (std::size_t index = 0; index < columns.size(); ++index) {
    rows.front().push_back(columns[index].heading);
    for (const std::vector<std::string>& row : rows) {
      widths[index] = std::max(widths[index], width_on_screen(row[index]));
    }
  }

  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const std::string padding(widths[index] - width_on_screen(row[index]), ' ');
      const bool to_right = columns[index].alignment == Alignment::right;
      text.append(columns[index].margin, ' ');
      text += to_right ? padding + row[index] : row[index] + padding;
    }
    text += '\n';
  }
  return text;
}

}  // namespace tabuleiro::terminal
