#pragma once

#include "base/csv_reader.hpp"
#include "base/result.hpp"
#include "club/roster_file/columns.hpp"

namespace tabuleiro::club::roster_file {

struct Header {
  CsvRow row;
  /// For each of `columns`, its place in a row.
  std::array<std::size_t, columns.size()> places{};
  /// Stands just after the header.
  CsvReader body;
};

/// Finds the header among the first rows of `text`, and with it the separator. Refuses one that
/// lacks a column or repeats one.
Result<Header> find_header(std::string_view text);

}  // namespace tabuleiro::club::roster_file
