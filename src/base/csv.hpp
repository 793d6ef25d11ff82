#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tabuleiro::inline base {

struct CsvRow {
  /// Where the row starts and ends, from 1.
  int line = 0;
  int last_line = 0;
  /// Unquoted and trimmed.
  std::vector<std::string> cells;
  /// Whether a quote is left open, in which case there are no `cells`.
  bool misquoted = false;
};

/// Splits text into rows, in time proportional to its size. A quote left open spoils only its own
/// line: it never swallows the rows after it.
class CsvReader {
public:
  /// Cells after these are dropped.
  static constexpr std::size_t most_cells = 1024;
  static constexpr int most_lines_in_row = 32;
  /// A cell of several lines with this many separators is taken for rows between two stray quotes.
  static constexpr int separators_of_a_row = 10;

  /// `text` has LF line ends and must outlive the reader.
  CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  /// The next row that has something in it.
  std::optional<CsvRow> next();

private:
  CsvRow take_row();

  std::string_view rest_;
  char separator_;
  int line_ = 1;
};

/// One row, ending in LF, with quotes only where they are needed. An apostrophe goes before
/// whatever a spreadsheet would take for a formula.
std::string csv_line(const std::vector<std::string>& cells);

/// A cell of UTF-8 as a message shows it: in quotes, cut short, and unable to drive a terminal.
std::string quoted_cell(std::string_view cell);

}  // namespace tabuleiro::inline base
