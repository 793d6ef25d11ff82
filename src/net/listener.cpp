#include "net/listener.hpp"

#include <algorithm>
#include <array>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <fmt/format.h>
#include <netinet/tcp.h>
#include <spdlog/spdlog.h>

namespace tabuleiro::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

/// A failure to accept, such as running out of descriptors, would otherwise spin the loop.
constexpr std::chrono::milliseconds pause_after_failure{200};

std::string explain(const boost::system::error_code& error, const ListenAddress& address) {
  if (error == asio::error::address_in_use) {
    return fmt::format(
        "port {} is already in use; stop the program that has it, or choose another with {}",
        address.port, address.port_option);
  }
  if (error == asio::error::access_denied) {
    return fmt::format("this user may not listen on port {}; choose one above 1023 with {}",
                       address.port, address.port_option);
  }
  return fmt::format("cannot listen on {} ({}); give --host an address of this computer",
                     address.host, error.message());
}

/// Has the system find dead peers, which costs the loop nothing. Sockets inherit these options
/// from the one that accepts them.
void limit_patience(tcp::acceptor& acceptor, std::chrono::seconds patience) {
  const auto set = [&](int level, int option, std::int64_t value) {
    const int narrowed = static_cast<int>(value);
    setsockopt(acceptor.native_handle(), level, option, &narrowed, sizeof narrowed);
  };
  const std::int64_t seconds_between_probes = std::max<std::int64_t>(1, patience.count() / 3);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_KEEPIDLE, seconds_between_probes);
  set(IPPROTO_TCP, TCP_KEEPINTVL, seconds_between_probes);
  set(IPPROTO_TCP, TCP_USER_TIMEOUT, std::chrono::milliseconds(patience).count());
  // Otherwise the system would buffer megabytes for each peer that does not read.
  constexpr int most_unsent_bytes = 64 * 1024;
  set(IPPROTO_TCP, TCP_NOTSENT_LOWAT, most_unsent_bytes);
}

/// Never waits, since a refusal must not hold a descriptor.
void send_away(Socket socket, const std::string& farewell) {
  boost::system::error_code ignored;
  socket.non_blocking(true, ignored);
  // Closing with unread input would reset the connection, and the peer might lose the farewell.
  std::array<char, 4096> unread{};
  socket.read_some(asio::buffer(unread), ignored);
  socket.write_some(asio::buffer(farewell), ignored);
}

}  // namespace

struct Listener::State : std::enable_shared_from_this<State> {
  State(asio::io_context& context, const tcp::endpoint& endpoint)
      : acceptor(context, endpoint), pause(context) {}

  void accept_next() {
    acceptor.async_accept(
        peer, [self = shared_from_this()](boost::system::error_code error, Socket socket) {
          if (!self->acceptor.is_open()) {
            return;
          }
          if (error) {
            spdlog::warn("could not accept a connection: {}", error.message());
            self->pause.expires_after(pause_after_failure);
            self->pause.async_wait([self](boost::system::error_code) { self->accept_next(); });
            return;
          }
          self->admit(std::move(socket));
          self->accept_next();
        });
  }

  void admit(Socket socket) {
    auto pass =
        terms.quota ? terms.quota->admit(peer.address().to_string()) : ConnectionQuota::Pass();
    if (!pass) {
      send_away(std::move(socket), terms.word_refusal ? terms.word_refusal(pass.error()) : "");
      return;
    }
    boost::system::error_code ignored;
    socket.set_option(tcp::no_delay(true), ignored);
    on_connection(std::move(socket), std::move(*pass));
  }

  tcp::acceptor acceptor;
  /// Of the connection being accepted.
  tcp::endpoint peer;
  asio::steady_timer pause;
  AcceptTerms terms;
  std::function<void(Socket, ConnectionQuota::Pass)> on_connection;
};

Result<Listener> Listener::open(EventLoop& loop, const ListenAddress& address) {
  try {
    const auto endpoints = tcp::resolver(loop.context())
                               .resolve(address.host, std::to_string(address.port),
                                        tcp::resolver::passive | tcp::resolver::numeric_service);
    return Listener(std::make_shared<State>(loop.context(), endpoints.begin()->endpoint()));
  } catch (const boost::system::system_error& failure) {
    return refuse(codes::unavailable, explain(failure.code(), address));
  }
}

tcp::endpoint Listener::endpoint() const {
  return state_->acceptor.local_endpoint();
}

void Listener::accept(AcceptTerms terms,
                      std::function<void(Socket, ConnectionQuota::Pass)> on_connection) const {
  if (terms.patience) {
    limit_patience(state_->acceptor, *terms.patience);
  }
  state_->terms = std::move(terms);
  state_->on_connection = std::move(on_connection);
  state_->accept_next();
}

void Listener::close() const {
  boost::system::error_code ignored;
  state_->acceptor.close(ignored);
}

}  // namespace tabuleiro::net
