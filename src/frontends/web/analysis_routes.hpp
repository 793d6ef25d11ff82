#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

/// Hints, the analysis board and reviews. The router comes to own the threads that search, so
/// destroy it as the club must be: only while the loop is not running.
void add_analysis_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
