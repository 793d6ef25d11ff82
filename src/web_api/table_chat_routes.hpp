#pragma once

#include "club/club.hpp"
#include "http/router.hpp"
#include "web_api/gate.hpp"

namespace tabuleiro::web_api {

boost::json::array chat_lines_json(const Chat::Lines& lines, UserId reader);

/// The routes that read, write and switch a table's chat.
void add_chat_routes(http::Router& router, Gate& gate, Club& club);

}  // namespace tabuleiro::web_api
