#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string_view>

#include "net/event_loop.hpp"
#include "net/host_port.hpp"
#include "net/listen_options.hpp"

// TCP by callbacks, for protocols that need no more of Asio than this. Everything here is used on
// the loop and must not outlive it. No callback runs inside the call that caused it, or after its
// object is destroyed, and a callback may destroy its object.
namespace tabuleiro::net {

class Listener;

/// A TCP connection with Nagle's algorithm off. Destroying it is the same as `close`.
class Connection {
public:
  /// A peer that leaves more than this unread, beyond the system's buffers, is dropped.
  static constexpr std::size_t most_queued_bytes = 256 * 1024;
  /// How long `close` waits for the peer to take the last bytes and close its side.
  static constexpr std::chrono::seconds longest_farewell{10};

  struct Events {
    /// The bytes are valid only during the call.
    std::function<void(std::string_view bytes)> on_bytes;
    /// Called once, when the peer has closed or half-closed, or the connection has failed.
    /// Sending afterwards is harmless, and reaches a peer that only half-closed.
    std::function<void()> on_close;
  };

  class Stream;

  explicit Connection(std::shared_ptr<Stream> stream);
  Connection(Connection&& other) noexcept = default;
  Connection& operator=(Connection&& other) noexcept;
  ~Connection();

  /// Starts reading. Calling it again hands the connection to new callbacks.
  void start(Events events);

  void send(std::string_view bytes);

  /// Ends the events at once, delivers what was sent, and closes. Input is read and discarded
  /// meanwhile, because closing with unread input resets the connection and can lose the last
  /// bytes. `on_closed`, which does outlast this object, tells a program that it may exit.
  void close(std::function<void()> on_closed = {});

  const HostPort& peer() const;
  const HostPort& local() const;

private:
  std::shared_ptr<Stream> stream_;
};

/// Makes outgoing connections, one attempt at a time. Destroying it cancels the attempt.
class Dialler {
public:
  explicit Dialler(EventLoop& loop) : loop_(loop) {}
  Dialler(const Dialler&) = delete;
  Dialler& operator=(const Dialler&) = delete;
  ~Dialler();

  /// Tries each address of the host, for `patience` in all. Cancels any earlier attempt.
  /// A refusal's message is one line that names the address and the cause.
  void dial(const HostPort& address, std::chrono::milliseconds patience, Reply<Connection> reply);

  /// The reply is never called.
  void cancel();

private:
  struct Attempt;

  EventLoop& loop_;
  std::shared_ptr<Attempt> attempt_;
};

/// Takes incoming connections. Destroying it frees the port and leaves those connections open.
class Acceptor {
public:
  /// A refusal's message is one line that says what to do.
  static Result<Acceptor> open(EventLoop& loop, const ListenAddress& address);

  Acceptor(Acceptor&& other) noexcept;
  ~Acceptor();

  /// The address listened on, with the real port if any free one was asked for.
  HostPort local() const;

  /// May be called once.
  void accept(std::function<void(Connection)> on_connection, AcceptTerms terms = {}) const;

private:
  explicit Acceptor(const Listener& listener);

  std::unique_ptr<Listener> listener_;
};

}  // namespace tabuleiro::net
