#pragma once

#include <boost/json/object.hpp>

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

boost::json::object presence_json(const PresenceView& presence);

/// The routes that say who is at a table, and that act on someone's absence.
void add_presence_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
