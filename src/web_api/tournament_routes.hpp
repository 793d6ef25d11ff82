#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// `network_url` is how other computers reach the server; empty if they cannot.
void add_tournament_routes(http::Router& router, Gate& gate, Club& club,
                           const std::string& network_url);

}  // namespace tabuleiro::web_api
