#pragma once

#include "club/accounts.hpp"
#include "http/message.hpp"

namespace tabuleiro::web_api {

inline constexpr Code unauthorized{"unauthorized", Fault::unidentified};

using CallerHandler = std::function<void(const http::Request&, const User&, const http::Respond&)>;

/// The bearer token, or else the cookie's; empty for neither.
std::string_view token_of(const http::Request& request);

/// Tells `handler` who is calling: `nobody` if there is no credential. Refuses an unknown bearer
/// token, but takes an unknown cookie as none, since a browser cannot help sending it.
http::Handler for_anyone(Accounts& accounts, CallerHandler handler);

/// Like `for_anyone`, but refuses `nobody`.
http::Handler for_users(Accounts& accounts, CallerHandler handler);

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
