#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// The routes that list players and show their figures and games. They are open to anyone.
void add_player_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
