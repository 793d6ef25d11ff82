#pragma once

#include <span>

#include "base/result.hpp"
#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

/// Script `i` takes a store from schema version `i` to `i + 1`; an empty database is version 0.
/// They are the files of migrations/, in order of name. A released script never changes.
std::span<const char* const> schema_migrations(Dialect dialect);

// Each of these refuses, without touching it, a database that belongs to another program or to a
// version that has more migrations. Each throws if the database fails.

/// How many of `migrations` the store has had.
Result<std::size_t> usable_version(SqlConnection& connection,
                                   std::span<const char* const> migrations);

/// Runs the `migrations` that the store lacks, inside the caller's write transaction.
Result<> run_missing_migrations(SqlConnection& connection, std::span<const char* const> migrations);

/// The same, in one transaction of its own. An up-to-date store is only read.
Result<> migrate(SqlConnection& connection, std::span<const char* const> migrations);

}  // namespace tabuleiro::storage
