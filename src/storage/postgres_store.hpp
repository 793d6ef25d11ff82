#pragma once

#include "base/result.hpp"
#include "club/services/store.hpp"
#include "storage/postgres/url.hpp"

namespace tabuleiro::storage {

/// Opens the store in the database's current schema, creating or migrating it as needed. Any
/// number of nodes may open it at once. A refusal's message is one line, with no password in it.
Result<club::StoreConnections> open_postgres_store(const PostgresUrl& url);

/// Copies the whole club in `folder` into a database that holds none, in one transaction, and
/// returns the number of rows. The folder is left as it was. Refuses a store that another program
/// has open, since whatever that wrote afterwards would be left behind.
Result<std::int64_t> transfer_to_postgres(const std::filesystem::path& folder,
                                          const PostgresUrl& url);

}  // namespace tabuleiro::storage
