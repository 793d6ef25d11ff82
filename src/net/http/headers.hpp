#pragma once

#include <array>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tabuleiro::http {

// What the server reads in the head of every request, and writes in that of every response.

/// Names and values that go on every response, refusals and WebSocket handshakes included.
inline constexpr std::array<std::pair<const char*, const char*>, 6> protective_headers{{
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
     "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
     "form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    // A page's address may hold an invite's key, which a proxy would log with each of its requests.
    {"Referrer-Policy", "strict-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Permissions-Policy", "camera=(), microphone=(), geolocation=()"},
}};

/// Such as "Sun, 06 Nov 1994 08:49:37 GMT", in any locale and time zone.
std::string date_text(std::time_t time);

/// The value of a response's Date header. A thread formats it at most once a second.
const std::string& current_date();

/// A request's target that is a whole URL, as clients send to a proxy (RFC 9112, 3.2.2).
struct AbsoluteTarget {
  /// Takes the place of the Host header.
  std::string authority;
  /// The path and query, still percent-encoded.
  std::string origin_form;
};

/// Nothing unless `target` is an http or https URL with a host and no user.
std::optional<AbsoluteTarget> parse_absolute_target(std::string_view target);

}  // namespace tabuleiro::http
