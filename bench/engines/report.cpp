#include "report.hpp"

#include <cstdio>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tabuleiro::bench {

void print_heading(const std::vector<std::string>& titles) {
  print_row(titles);
  print_row(std::vector<std::string>(titles.size(), "---"));
}

void print_row(const std::vector<std::string>& cells) {
  fmt::print("| {} |\n", fmt::join(cells, " | "));
  std::fflush(stdout);
}

std::string figure(double value) {
  return value < 100 ? fmt::format("{:#.3g}", value) : fmt::format("{:.0f}", value);
}

}  // namespace tabuleiro::bench
