#pragma once

#include "net/http/router.hpp"

namespace tabuleiro::web {

/// Adds `GET /api/v1`, which lists every route that the router has when it is asked. The router
/// must not be moved afterwards.
void add_route_index(http::Router& router);

}  // namespace tabuleiro::web
