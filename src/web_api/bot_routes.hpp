#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// A player's own bot accounts and their tokens.
void add_bot_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
