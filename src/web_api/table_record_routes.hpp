#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// The routes that step through a game, and that download and upload its record.
void add_record_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
