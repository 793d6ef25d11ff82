#pragma once

#include "club/store.hpp"
#include "core/result.hpp"
#include "store/postgres/url.hpp"

namespace tabuleiro {

/// Opens the store in the database's current schema, creating or migrating it as needed. Any
/// number of nodes may open it at once. A refusal's message is one line, with no password in it.
Result<StoreConnections> open_postgres_store(const PostgresUrl& url);

}  // namespace tabuleiro
