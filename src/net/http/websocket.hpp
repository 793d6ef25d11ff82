#pragma once

// Internal to this folder, since it includes Beast.

#include <chrono>
#include <utility>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/http/message.hpp"
#include "net/listener.hpp"

namespace tabuleiro::http {

using WireRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Accepts `upgrade` and sends what `feed` gives, and a regular heartbeat. `feed` and what it
/// returns last until the socket closes. A peer that is silent for half of `limit_of_silence` is
/// pinged, and one that leaves a ping or a close unanswered for the other half is dropped.
void run_websocket(net::Socket socket, const WireRequest& upgrade, const Feed& feed,
                   std::chrono::seconds limit_of_silence);

}  // namespace tabuleiro::http
