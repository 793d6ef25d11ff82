#pragma once

#include "club/services.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// The routes that list players and show their figures and games. They are open to anyone.
void add_player_routes(http::Router& router, Gate& gate, Services& services);

}  // namespace tabuleiro::web_api
