#pragma once

#include "table/table.hpp"

// A finished game as a file that can travel between clubs; see docs/programmers/api.md.

namespace tabuleiro::inline table {

inline constexpr std::size_t largest_record_file = 1024 * 1024;

/// Refuses a game that is not over, whose seed and secrets must stay in.
Result<std::string> write_record_file(const Table& table);

/// The game in `text`, checked by replay, as an imported table with no id, whose seats belong
/// to nobody. Refuses with `bad_record`, naming the place of the fault.
Result<Table> read_record_file(const Catalogue& catalogue, std::string_view text, Time now);

}  // namespace tabuleiro::inline table
