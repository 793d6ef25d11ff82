#pragma once

#include <filesystem>

#include "base/result.hpp"
#include "storage/postgres/url.hpp"

namespace tabuleiro::storage {

/// Copies the whole club in `folder` into a database that holds none, in one transaction, and
/// returns the number of rows. The folder is left as it was. Refuses a store that another program
/// has open, since whatever that wrote afterwards would be left behind.
Result<std::int64_t> transfer_to_postgres(const std::filesystem::path& folder,
                                          const PostgresUrl& url);

}  // namespace tabuleiro::storage
