#pragma once

#include <optional>

#include "net/http/message.hpp"
#include "runtime/loop.hpp"

namespace tabuleiro::web {

inline constexpr Code unauthorized{"unauthorized", Fault::unidentified};

/// Nothing for another scheme, such as the Basic login of a proxy in front of the server.
std::optional<std::string_view> bearer_token(const http::Request& request);

/// The bearer token, or else the one that the gate found among the cookies; empty for neither.
std::string_view token_of(const http::Request& request);

/// A reply that responds with `render(value)`, or with the refusal.
template <class T, class Render>
Reply<T> respond_with(const http::Respond& respond, Render render) {
  return [respond, render](const Result<T>& result) {
    respond(result ? render(*result) : http::refusal_response(result.error()));
  };
}

}  // namespace tabuleiro::web
