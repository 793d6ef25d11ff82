#include "base/csv.hpp"

#include <algorithm>

#include <csv.h>
#include <fmt/format.h>

#include "base/text.hpp"

namespace tabuleiro::inline base {
namespace {

/// One row's worth of libcsv. The other reader that Debian has, libfccp, fixes the number of
/// columns at compile time and has no cells of several lines.
class RowParser {
public:
  explicit RowParser(char separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
  }
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;
  ~RowParser() { csv_free(&parser_); }

  /// Takes a line without its end.
  void feed(std::string_view line) {
    // libcsv grows its buffer by this much at a time, so a long cell would take quadratic time.
    csv_set_blk_size(&parser_, line.size() + 2);
    csv_parse(&parser_, line.data(), line.size(), on_cell, on_row, this);
    csv_parse(&parser_, "\n", 1, on_cell, on_row, this);
  }

  bool complete() const { return complete_; }

  std::vector<std::string> finish() {
    csv_fini(&parser_, on_cell, nullptr, this);
    return std::move(cells_);
  }

private:
  static void on_cell(void* text, std::size_t size, void* self) {
    std::vector<std::string>& cells = static_cast<RowParser*>(self)->cells_;
    if (cells.size() < CsvReader::most_cells) {
      cells.emplace_back(trim({static_cast<const char*>(text), size}));
    }
  }

  static void on_row(int /*terminator*/, void* self) {
    static_cast<RowParser*>(self)->complete_ = true;
  }

  csv_parser parser_{};
  std::vector<std::string> cells_;
  bool complete_ = false;
};

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// Whether the lines of `text`, which gave `cells`, are rather rows that a stray quote has joined.
bool joins_rows(std::string_view text, const std::vector<std::string>& cells, char separator) {
  return std::ranges::count(text, '"') % 2 != 0 ||
         std::ranges::any_of(cells, [separator](const std::string& cell) {
           return cell.find('\n') != std::string::npos &&
                  std::ranges::count(cell, separator) >= CsvReader::separators_of_a_row;
         });
}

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

std::optional<CsvRow> CsvReader::next() {
  while (!rest_.empty()) {
    CsvRow row = take_row();
    if (row.misquoted || !std::ranges::all_of(row.cells, &std::string::empty)) {
      return row;
    }
  }
  return std::nullopt;
}

CsvRow CsvReader::take_row() {
  RowParser parser(separator_);
  std::string_view ahead = rest_;
  int lines = 0;
  for (; !parser.complete() && lines < most_lines_in_row && !ahead.empty(); ++lines) {
    parser.feed(take_line(ahead));
  }
  CsvRow row{.line = line_, .last_line = line_, .cells = parser.finish()};
  const std::string_view text = rest_.substr(0, rest_.size() - ahead.size());
  row.misquoted = !parser.complete() || (lines > 1 && joins_rows(text, row.cells, separator_));
  if (row.misquoted) {
    row.cells.clear();
    take_line(rest_);
  } else {
    rest_ = ahead;
    row.last_line += lines - 1;
  }
  line_ = row.last_line + 1;
  return row;
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    line += &cell == &cells.front() ? "" : ",";
    line += in_quotes_if_needed(without_formulas(cell));
  }
  return line + '\n';
}

std::string quoted_cell(std::string_view cell) {
  constexpr std::size_t longest = 48;
  // fmt 9 reads past the end of a character that is cut in two, and aborts.
  std::size_t end = std::min(longest, cell.size());
  while (end > 0 && end < cell.size() && (cell[end] & 0xC0) == 0x80) {
    --end;
  }
  return fmt::format("{:?}{}", cell.substr(0, end), end < cell.size() ? "..." : "");
}

}  // namespace tabuleiro::inline base
