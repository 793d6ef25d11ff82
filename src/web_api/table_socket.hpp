#pragma once

#include "club/club.hpp"
#include "http/message.hpp"

namespace tabuleiro::web_api {

/// Turns the request into a WebSocket that carries its table, and its chat if asked, to `user`,
/// and that takes their actions.
void open_table_socket(Club& club, const http::Request& request, const User& user,
                       const http::Respond& respond);

}  // namespace tabuleiro::web_api
