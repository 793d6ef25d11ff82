#pragma once

#include <span>

#include "core/result.hpp"
#include "store/sqlite_connection.hpp"

namespace tabuleiro {

/// Runs the `migrations` that the store lacks, all in one transaction. Refuses, without touching
/// it, a file that belongs to another program or to a newer version. Throws if the database fails.
Result<> migrate(SqliteConnection& connection, std::span<const char* const> migrations);

}  // namespace tabuleiro
