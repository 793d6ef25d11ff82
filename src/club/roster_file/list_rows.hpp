#pragma once

#include <optional>

#include "base/csv.hpp"
#include "club/roster_file/class_list.hpp"
#include "club/roster_file/list_headings.hpp"

// One row of a class list. Each gives nothing for a row that says nothing, such as a ruled line.

namespace tabuleiro::club::roster_file {

std::optional<ListedPupil> pupil_under(const ListLayout& layout, const CsvRow& row);

/// For a row whose columns no header names. It reads only what can be read in one way.
std::optional<ListedPupil> pupil_by_looks(const CsvRow& row, char separator);

/// Whether `line`, which commas split into `row`, has "Silva, Ana" without quotes for its name, so
/// that "Ana" stands in the next column.
bool has_split_name(const ListLayout& layout, const CsvRow& row, std::string_view line);

}  // namespace tabuleiro::club::roster_file
