#pragma once

#include "club/club.hpp"
#include "net/http/message.hpp"

namespace tabuleiro::web {

/// Turns the request into a WebSocket that carries its table, and its chat if asked, to `user`,
/// and that takes their actions.
void open_table_socket(club::Club& club, const http::Request& request, const User& user,
                       const http::Respond& respond);

}  // namespace tabuleiro::web
