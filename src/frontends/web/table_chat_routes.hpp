#pragma once

#include "club/club.hpp"
#include "frontends/web/gate.hpp"
#include "net/http/router.hpp"

namespace tabuleiro::web {

boost::json::array chat_lines_json(const club::Chat::Lines& lines, UserId reader);

/// The routes that read, write and switch a table's chat.
void add_chat_routes(http::Router& router, Gate& gate, club::Club& club);

}  // namespace tabuleiro::web
