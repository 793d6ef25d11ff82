#pragma once

#include "http/router.hpp"
#include "velha_xml/server.hpp"

namespace tabuleiro::velha_xml {

/// Adds the schema and the list of the server's tables. `server` must last while the loop runs.
void add_routes(http::Router& router, const Server& server);

}  // namespace tabuleiro::velha_xml
