#include "base/csv_reader.hpp"

#include <algorithm>

#include <csv.h>

#include "base/text.hpp"

namespace tabuleiro::inline base {
namespace {

/// One row's worth of libcsv.
class RowParser {
public:
  RowParser(char separator, unsigned char options) {
    csv_init(&parser_, options | CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
  }
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;
  ~RowParser() { csv_free(&parser_); }

  /// Takes a line without its end. False at a quote that a strict parser refuses.
  bool feed(std::string_view line) {
    // libcsv grows its buffer by this much at a time, so a long cell would take quadratic time.
    csv_set_blk_size(&parser_, line.size() + 2);
    return parse(line) && parse("\n");
  }

  bool complete() const { return complete_; }

  std::vector<std::string> finish() {
    csv_fini(&parser_, on_cell, nullptr, this);
    return std::move(cells_);
  }

private:
  bool parse(std::string_view text) {
    return csv_parse(&parser_, text.data(), text.size(), on_cell, on_row, this) == text.size();
  }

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

}  // namespace

std::optional<CsvRow> CsvReader::next() {
  while (!rest_.empty()) {
    CsvRow row = take_row();
    if (!std::ranges::all_of(row.cells, &std::string::empty)) {
      return row;
    }
  }
  return std::nullopt;
}

CsvRow CsvReader::take_row() {
  const int first_line = line_;
  RowParser strict(separator_, CSV_STRICT);
  std::string_view ahead = rest_;
  for (int lines = 1; lines <= most_lines_in_row && !ahead.empty(); ++lines) {
    if (!strict.feed(take_line(ahead))) {
      break;
    }
    if (strict.complete()) {
      rest_ = ahead;
      line_ += lines;
      return {first_line, strict.finish()};
    }
  }

  RowParser lenient(separator_, 0);
  lenient.feed(take_line(rest_));
  ++line_;
  return {.line = first_line, .cells = lenient.finish(), .misquoted = true};
}

}  // namespace tabuleiro::inline base
