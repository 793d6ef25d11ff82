#pragma once

#include "http/router.hpp"
#include "net/listener.hpp"

namespace tabuleiro::http {

inline constexpr std::uint32_t most_header_bytes = 16 * 1024;
inline constexpr std::uint32_t most_body_bytes = 16 * 1024;
/// For a request to arrive, the wait between requests included, and for a response to leave.
inline constexpr std::chrono::seconds patience{30};

/// Answers each connection to `listener` from `router`, which must last while the loop runs.
void serve(const Listener& listener, const Router& router);

}  // namespace tabuleiro::http
