#pragma once

#include <utility>

#include <boost/asio/ip/tcp.hpp>

#include "net/event_loop.hpp"
#include "net/listen_options.hpp"

namespace tabuleiro::net {

using Socket = boost::asio::ip::tcp::socket;

/// A listening TCP socket. Copies share it.
class Listener {
public:
  /// A refusal's message is one line that says what to do.
  static Result<Listener> open(EventLoop& loop, const ListenAddress& address);

  boost::asio::ip::tcp::endpoint endpoint() const;

  /// Hands each connection that is admitted, with Nagle's algorithm off, to `on_connection` from
  /// now on. That must keep the pass for as long as the socket.
  void accept(AcceptTerms terms,
              std::function<void(Socket, ConnectionQuota::Pass)> on_connection) const;

  /// Frees the port. No further connection is handed over.
  void close() const;

private:
  struct State;

  explicit Listener(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::shared_ptr<State> state_;
};

}  // namespace tabuleiro::net
