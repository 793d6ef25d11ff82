#pragma once

#include <fmt/format.h>

namespace tabuleiro::inline base {

/// A cell as a message shows it: in quotes, cut short, and unable to drive a terminal.
inline std::string quoted_cell(std::string_view cell) {
  constexpr std::size_t longest = 48;
  return fmt::format("{:?}{}", cell.substr(0, longest), cell.size() > longest ? "..." : "");
}

}  // namespace tabuleiro::inline base
