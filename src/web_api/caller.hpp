#pragma once

#include <optional>

#include "club/loop.hpp"
#include "http/message.hpp"

namespace tabuleiro::web_api {

inline constexpr Code unauthorized{"unauthorized", Fault::unidentified};

/// Nothing for another scheme, such as the Basic login of a proxy in front of the server.
std::optional<std::string_view> bearer_token(const http::Request& request);

/// The bearer token, or else the cookie's; empty for neither.
std::string_view token_of(const http::Request& request);

/// Makes the browser send `token` from now on, out of reach of scripts and of other sites.
void set_token_cookie(http::Response& response, const std::string& token, bool secure);
void clear_token_cookie(http::Response& response, bool secure);

/// A reply that responds with `render(value)`, or with the refusal.
template <class T, class Render>
Reply<T> respond_with(const http::Respond& respond, Render render) {
  return [respond, render](const Result<T>& result) {
    respond(result ? render(*result) : http::refusal_response(result.error()));
  };
}

}  // namespace tabuleiro::web_api
