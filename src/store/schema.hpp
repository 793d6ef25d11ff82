#pragma once

#include <span>

namespace tabuleiro {

/// Script `i` takes a store from schema version `i` to `i + 1`; an empty file is version 0.
/// They are the files of migrations/, in order of name. A released script never changes: to change
/// the schema, add one.
std::span<const char* const> schema_migrations();

}  // namespace tabuleiro
