#pragma once

#include <filesystem>

#include "club/store.hpp"
#include "core/result.hpp"

namespace tabuleiro {

inline constexpr std::string_view sqlite_file_name = "tabuleiro.db";

/// Opens the store in `folder`, creating both or migrating the store as needed. Several processes
/// may open one folder at once. A refusal's message is one line that says what to do.
Result<StoreConnections> open_sqlite_store(const std::filesystem::path& folder);

}  // namespace tabuleiro
