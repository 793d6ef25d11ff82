#pragma once

#include <span>

#include "storage/sql/connection.hpp"

namespace tabuleiro::storage {

/// Script `i` takes a store from schema version `i` to `i + 1`; an empty database is version 0.
/// They are the files of DIALECT/migrations, in order of name. A released script never changes: to
/// change the schema, add one for each dialect.
std::span<const char* const> schema_migrations(Dialect dialect);

}  // namespace tabuleiro::storage
