#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a roster's numbers and names look like once a spreadsheet has had them.

namespace tabuleiro::club::roster_file {

/// A whole number from 0 up as spreadsheets show one: "1203", "1203,00", "1.203" or "1 203".
/// Nothing for any other text, nor for "1.000", which may be one or a thousand.
std::optional<std::int64_t> parse_whole_number(std::string_view cell);

bool starts_with_small_letter(std::string_view text);

/// Whether `text` has the sign of an e-mail address.
bool has_address(std::string_view text);

/// As `quoted_cell`, except that it never repeats an e-mail address.
std::string shown_cell(std::string_view cell);

/// Whether `bytes` are a spreadsheet's or a word processor's own file.
bool is_workbook(std::string_view bytes);

struct NamedRow {
  int line = 0;
  std::string_view name;
};

/// The first of `rows`, which are in order, whose name has what no name does once read as
/// Windows-1252: "JoÆo" or "Jos‚" from a DOS file, which neither ICU nor uchardet recognises, or
/// "JÃºlia" from a line in UTF-8. `text` is what they were read from, with its no-break spaces.
std::optional<NamedRow> first_garbled(const std::vector<NamedRow>& rows, const std::string& text);

}  // namespace tabuleiro::club::roster_file
