#pragma once

#include <filesystem>
#include <functional>

#include "base/result.hpp"
#include "storage/sqlite/connection.hpp"

// A data folder, and the file in it.

namespace tabuleiro::storage {

/// Creates `folder`, for its owner only, if it is missing. Refuses one that cannot be written.
Result<> prepare_data_folder(const std::filesystem::path& folder);

/// Has `fill` write a new database, which takes the name `file` only once it is whole and on disk.
/// Returns false, and does nothing, if there is such a file already. Throws on failure.
bool create_store_file(const std::filesystem::path& file,
                       const std::function<void(SqliteConnection&)>& fill);

/// Runs `work` on the store in `folder`, unless it is missing, plainly damaged, newer or foreign.
/// The files stay as they are unless `work` writes. A failure of SQLite becomes a refusal, and each
/// refusal about the store names its file and says what to do.
Result<> with_existing_store(const std::filesystem::path& folder,
                             const std::function<Result<>(SqliteConnection&)>& work);

/// What went wrong, and what to do about it.
std::string with_advice(const SqliteError& error);

}  // namespace tabuleiro::storage
