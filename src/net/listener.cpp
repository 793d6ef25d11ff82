#include "net/listener.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

namespace tabuleiro {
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

}  // namespace

struct Listener::State : std::enable_shared_from_this<State> {
  State(asio::io_context& context, const tcp::endpoint& endpoint)
      : acceptor(context, endpoint), pause(context) {}

  void accept_next() {
    acceptor.async_accept(
        [self = shared_from_this()](boost::system::error_code error, Socket socket) {
          if (!self->acceptor.is_open()) {
            return;
          }
          if (error) {
            spdlog::warn("could not accept a connection: {}", error.message());
            self->pause.expires_after(pause_after_failure);
            self->pause.async_wait([self](boost::system::error_code) { self->accept_next(); });
            return;
          }
          socket.set_option(tcp::no_delay(true), error);
          self->on_connection(std::move(socket));
          self->accept_next();
        });
  }

  tcp::acceptor acceptor;
  asio::steady_timer pause;
  std::function<void(Socket)> on_connection;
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

void Listener::accept(std::function<void(Socket)> on_connection) const {
  state_->on_connection = std::move(on_connection);
  state_->accept_next();
}

void Listener::close() const {
  boost::system::error_code ignored;
  state_->acceptor.close(ignored);
}

}  // namespace tabuleiro
