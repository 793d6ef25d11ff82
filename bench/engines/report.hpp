#pragma once

#include <string>
#include <vector>

namespace tabuleiro::bench {

/// Starts a Markdown table on standard output.
void print_heading(const std::vector<std::string>& titles);

/// Adds a row, at once.
void print_row(const std::vector<std::string>& cells);

/// With three significant digits, which is more than a timing deserves.
std::string figure(double value);

}  // namespace tabuleiro::bench
