#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

/// Hints, the analysis board and reviews. The router comes to own the threads that search, so
/// destroy it as the club must be: only while the loop is not running.
void add_analysis_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
