#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// A player's own bot accounts and their tokens.
void add_bot_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
