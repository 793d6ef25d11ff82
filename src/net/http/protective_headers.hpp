#pragma once

#include <array>
#include <utility>

namespace tabuleiro::http {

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

}  // namespace tabuleiro::http
