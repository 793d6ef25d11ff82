#pragma once

// Internal to this folder, since it includes Beast.

#include <utility>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "http/message.hpp"
#include "net/listener.hpp"

namespace tabuleiro::http {

using WireRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Accepts `upgrade` and sends what `feed` gives, and a regular heartbeat.
void run_websocket(Socket socket, const WireRequest& upgrade, Feed feed);

}  // namespace tabuleiro::http
