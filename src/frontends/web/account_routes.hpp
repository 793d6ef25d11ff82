#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// The routes that make guests and players, and that open and end their sessions.
void add_account_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
