#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tabuleiro::club::roster_file {

/// A whole number from 0 up as spreadsheets show one: "1203", "1203,00", "1.203" or "1 203".
/// Nothing for any other text, nor for "1.000", which may be one or a thousand.
std::optional<std::int64_t> parse_whole_number(std::string_view cell);

}  // namespace tabuleiro::club::roster_file
