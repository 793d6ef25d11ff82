#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// The lobby, the caller's own games and quick pairing.
void add_lobby_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
