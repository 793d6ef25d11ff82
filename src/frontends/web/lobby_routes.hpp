#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// The lobby, the caller's own games and quick pairing.
void add_lobby_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
