#pragma once

#include <filesystem>

#include "base/result.hpp"
#include "club/services/store.hpp"

// Each refusal's message is one line that says what to do. A store that is damaged, newer or
// another program's is refused and left untouched.

namespace tabuleiro::storage {

inline constexpr std::string_view sqlite_file_name = "tabuleiro.db";

/// Opens the store in `folder`, creating both or migrating the store as needed. Several processes
/// may open one folder at once. After it has met damage, the store refuses every write.
Result<club::StoreConnections> open_sqlite_store(const std::filesystem::path& folder);

/// Reads the whole store in search of damage. It may be in use.
Result<> check_sqlite_store(const std::filesystem::path& folder);

/// Makes `copy` a data folder that holds the store as it was at one moment, while it is in use.
/// Refuses to replace a store, and leaves none behind unless it is whole and has been checked.
Result<> back_up_sqlite_store(const std::filesystem::path& folder,
                              const std::filesystem::path& copy);

}  // namespace tabuleiro::storage
