#pragma once

#include <string>
#include <vector>

namespace tabuleiro::terminal {

enum class Alignment { left, right };

struct TextColumn {
  std::string heading;
  /// The spaces before the column's widest cell.
  int margin = 1;
  Alignment alignment = Alignment::right;
};

/// The headings and then `rows`, in columns as wide as their contents look on a screen.
std::string draw_text_table(const std::vector<TextColumn>& columns,
                            std::vector<std::vector<std::string>> rows);

}  // namespace tabuleiro::terminal
