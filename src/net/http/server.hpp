#pragma once

#include <chrono>
#include <memory>

#include "net/http/router.hpp"
#include "net/listener.hpp"

namespace tabuleiro::http {

inline constexpr std::uint32_t most_header_bytes = 16 * 1024;
inline constexpr std::uint32_t most_body_bytes = 16 * 1024;
inline constexpr std::chrono::seconds default_patience{30};

struct ServerOptions {
  /// For a request to arrive, the wait between requests included; for a response to leave; and for
  /// a WebSocket to show a sign of life.
  std::chrono::seconds patience = default_patience;
  /// If there is one, it must last while the loop runs.
  net::ConnectionQuota* quota = nullptr;
};

/// Answers each connection to a listener. It is used on the loop, and destroyed only while that is
/// not running.
class Server {
public:
  /// `router` must last while the loop runs.
  Server(const net::Listener& listener, const Router& router, const ServerOptions& options = {});

  /// Frees the port and closes WebSockets and idle connections. Each other connection closes after
  /// the response to the request that it has begun.
  void drain();

  std::size_t websockets() const;

private:
  struct State;
  class Connection;

  net::Listener listener_;
  std::shared_ptr<State> state_;
};

}  // namespace tabuleiro::http
