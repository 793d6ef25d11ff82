#pragma once

#include "storage/sqlite/connection.hpp"

// Ways to look for damage. None writes, and each throws a `SqliteError` that says what it found.

namespace tabuleiro::storage {

/// For before a file is opened: SQLite takes one that was cut to nothing for a new database, and
/// then discards its log. A file that was never created passes.
void check_file_length(const std::filesystem::path& file);

/// Takes a moment however large the store is: reads a small store whole, and of a large one the
/// pages that lead to each table's first and last rows.
void check_briefly(SqliteConnection& connection);

/// Reads every page, and checks every index and every reference between rows.
void check_thoroughly(SqliteConnection& connection);

}  // namespace tabuleiro::storage
