#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// The routes that list games, and that create, join, play, watch and replay tables.
void add_table_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
