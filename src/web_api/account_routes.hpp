#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// The routes that make guests and players, and that open and end their sessions.
void add_account_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
