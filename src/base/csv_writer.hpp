#pragma once

#include <string>
#include <vector>

namespace tabuleiro::inline base {

/// One row, ending in LF, with quotes only where they are needed. An apostrophe goes before
/// whatever a spreadsheet would take for a formula.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace tabuleiro::inline base
