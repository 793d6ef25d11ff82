#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// What a roster's numbers and names look like once a spreadsheet has had them.

namespace tabuleiro::club::roster_file {

/// A whole number from 0 up as spreadsheets show one: "1203", "1203,00", "1.203" or "1 203".
/// Nothing for any other text, nor for "1.000", which may be one or a thousand.
std::optional<std::int64_t> parse_whole_number(std::string_view cell);

/// Whether a name that was read as Windows-1252 has what no name does, as "JoÆo" or "Jos‚" from a
/// DOS file, which neither ICU nor uchardet recognises, or "JÃºlia" from a line in UTF-8. `line` is
/// the one that it was read from, with its no-break spaces.
bool looks_garbled(std::string_view name, std::string_view line);

}  // namespace tabuleiro::club::roster_file
