#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// The routes that step through a game, and that download and upload its record.
void add_record_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
