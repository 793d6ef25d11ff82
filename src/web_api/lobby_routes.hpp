#pragma once

#include "club/club.hpp"
#include "http/router.hpp"

namespace tabuleiro::web_api {

/// The lobby, the caller's own games and quick pairing.
void add_lobby_routes(http::Router& router, Club& club);

}  // namespace tabuleiro::web_api
