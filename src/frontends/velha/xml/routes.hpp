#pragma once

#include "frontends/velha/xml/table_list.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::velha_xml {

/// Adds the schema and the list of XML tables. `list` must last while the loop runs.
void add_routes(http::Router& router, const TableList& list);

}  // namespace tabuleiro::velha_xml
