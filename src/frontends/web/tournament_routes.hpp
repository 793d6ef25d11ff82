#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// `network_url` is how other computers reach the server; empty if they cannot.
void add_tournament_routes(http::Router& router, Gate& gate, club::Club& club,
                           const std::string& network_url);

}  // namespace tabuleiro::web
