#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// The routes that list games, and that create, join, play, watch and replay tables.
void add_table_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
