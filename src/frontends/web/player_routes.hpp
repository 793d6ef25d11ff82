#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// The routes that list players and show their figures and games. They are open to anyone.
void add_player_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
