#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "base/result.hpp"

// The words that head a class list, in English and Portuguese.

namespace tabuleiro::club::roster_file {

/// Which cells of a row say what.
struct ListLayout {
  CsvRow header;
  /// The parts of the name, in the order that they are said.
  std::vector<std::size_t> name;
  std::optional<std::size_t> nickname;
};

/// How surely `row` is a header: more for each known heading, and 0 if it could be a pupil's.
int header_weight(const CsvRow& row);

/// Refuses a header with no column of names, or two alike, in words that follow a file's name.
Result<ListLayout> layout_under(const CsvRow& header);

/// Whether `cell` is a heading, and could be nobody's name.
bool is_heading(std::string_view cell);

/// Whether `cell` starts or ends as "Turma B" and "Class list" do.
bool is_title(std::string_view cell);

}  // namespace tabuleiro::club::roster_file
