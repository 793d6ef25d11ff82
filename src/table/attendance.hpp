#pragma once

#include "table/table.hpp"

namespace tabuleiro::inline table {

/// Whether every seat has acted, and nobody left theirs to a bot before it had.
bool have_all_taken_part(const Table& table);

}  // namespace tabuleiro::inline table
