#pragma once

#include "base/result.hpp"
#include "club/services/store.hpp"
#include "storage/postgres/url.hpp"

namespace tabuleiro::storage {

/// Opens the store in the database's current schema, creating or migrating it as needed. Any
/// number of nodes may open it at once. A refusal's message is one line, with no password in it.
Result<club::StoreConnections> open_postgres_store(const PostgresUrl& url);

}  // namespace tabuleiro::storage
