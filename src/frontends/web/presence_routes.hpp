#pragma once

#include <boost/json/object.hpp>

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

boost::json::object presence_json(const PresenceView& presence);

/// The routes that say who is at a table, and that act on someone's absence.
void add_presence_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
