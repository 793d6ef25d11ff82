#include "net/connection.hpp"

#include <array>
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <fmt/format.h>

#include "net/listener.hpp"
#include "net/timer.hpp"

namespace tabuleiro::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

HostPort host_port_of(const tcp::endpoint& endpoint) {
  return {endpoint.address().to_string(), endpoint.port()};
}

}  // namespace

/// The socket and its buffers, which pending reads and writes keep alive after the handle is gone.
class Connection::Stream : public std::enable_shared_from_this<Stream> {
public:
  explicit Stream(Socket socket, ConnectionQuota::Pass pass = {})
      : socket_(std::move(socket)), pass_(std::move(pass)), farewell_(socket_.get_executor()) {
    error_code ignored;
    peer = host_port_of(socket_.remote_endpoint(ignored));
    local = host_port_of(socket_.local_endpoint(ignored));
  }

  void start(Events events) {
    if (!closing_) {
      events_ = std::make_shared<Events>(std::move(events));
      begin_reading();
    }
  }

  void send(std::string_view bytes) {
    if (closing_ || !socket_.is_open()) {
      return;
    }
    if (writing_.size() + queued_.size() + bytes.size() > most_queued_bytes) {
      drop();
      return;
    }
    queued_ += bytes;
    write_next();
  }

  void close(std::function<void()> on_closed) {
    if (on_closed) {
      on_closed_ = std::move(on_closed);
    }
    events_.reset();
    if (!std::exchange(closing_, true)) {
      begin_reading();
      write_next();
    }
    if (!socket_.is_open()) {
      drop();
      return;
    }
    farewell_.expires_after(longest_farewell);
    farewell_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (!cancelled) {
        self->drop();
      }
    });
  }

  HostPort peer;
  HostPort local;

private:
  void begin_reading() {
    if (!std::exchange(reading_begun_, true)) {
      read_next();
    }
  }

  void read_next() {
    socket_.async_read_some(asio::buffer(input_),
                            [self = shared_from_this()](error_code error, std::size_t size) {
                              self->on_read(error, size);
                            });
  }

  void on_read(error_code error, std::size_t size) {
    // This copy keeps the running callback alive if it closes the connection.
    const auto events = events_;
    if (!error) {
      if (events) {
        events->on_bytes({input_.data(), size});
      }
      read_next();
      return;
    }
    input_ended_ = true;
    events_.reset();
    if (events) {
      events->on_close();
    } else {
      write_next();
    }
  }

  void write_next() {
    if (!writing_.empty()) {
      return;
    }
    if (queued_.empty()) {
      end_output_if_closing();
      return;
    }
    std::swap(writing_, queued_);
    asio::async_write(socket_, asio::buffer(writing_),
                      [self = shared_from_this()](error_code error, std::size_t) {
                        self->writing_.clear();
                        if (error) {
                          self->queued_.clear();
                        }
                        self->write_next();
                      });
  }

  void end_output_if_closing() {
    if (closing_ && input_ended_) {
      drop();
    } else if (closing_) {
      error_code ignored;
      socket_.shutdown(tcp::socket::shutdown_send, ignored);
    }
  }

  /// A pending read fails because of this, which is how the owner hears of it.
  void drop() {
    error_code ignored;
    socket_.close(ignored);
    pass_.reset();
    farewell_.cancel();
    if (on_closed_) {
      asio::post(socket_.get_executor(), std::exchange(on_closed_, nullptr));
    }
  }

  Socket socket_;
  ConnectionQuota::Pass pass_;
  asio::steady_timer farewell_;
  std::shared_ptr<Events> events_;
  std::function<void()> on_closed_;
  std::array<char, 4096> input_{};
  std::string writing_;
  std::string queued_;
  bool reading_begun_ = false;
  bool input_ended_ = false;
  bool closing_ = false;
};

Connection::Connection(std::shared_ptr<Stream> stream) : stream_(std::move(stream)) {}

Connection& Connection::operator=(Connection&& other) noexcept {
  Connection replaced(std::move(other));
  std::swap(stream_, replaced.stream_);
  return *this;
}

Connection::~Connection() {
  if (stream_) {
    close();
  }
}

void Connection::start(Events events) {
  stream_->start(std::move(events));
}

void Connection::send(std::string_view bytes) {
  stream_->send(bytes);
}

void Connection::close(std::function<void()> on_closed) {
  stream_->close(std::move(on_closed));
}

const HostPort& Connection::peer() const {
  return stream_->peer;
}

const HostPort& Connection::local() const {
  return stream_->local;
}

struct Dialler::Attempt : std::enable_shared_from_this<Attempt> {
  Attempt(EventLoop& loop, HostPort target, Reply<Connection> on_end)
      : address(std::move(target)),
        reply(std::move(on_end)),
        resolver(loop.context()),
        socket(loop.context()),
        deadline(loop) {}

  void resolve() {
    resolver.async_resolve(
        address.host, std::to_string(address.port), tcp::resolver::numeric_service,
        [self = shared_from_this()](error_code error, const tcp::resolver::results_type& found) {
          if (error) {
            self->fail("no computer of that name was found");
          } else if (self->reply) {
            self->connect(found);
          }
        });
  }

  void connect(const tcp::resolver::results_type& endpoints) {
    asio::async_connect(socket, endpoints,
                        [self = shared_from_this()](error_code error, const tcp::endpoint& peer) {
                          self->on_connected(error, peer);
                        });
  }

  void on_connected(error_code error, const tcp::endpoint& peer) {
    error_code ignored;
    // Dialling an idle local port for long enough connects a socket to itself.
    if (error == asio::error::connection_refused ||
        (!error && socket.local_endpoint(ignored) == peer)) {
      fail("connection refused; nothing is listening there");
    } else if (error) {
      fail(error.message());
    } else if (reply) {
      socket.set_option(tcp::no_delay(true), ignored);
      Connection connection(std::make_shared<Connection::Stream>(std::move(socket)));
      end()(std::move(connection));
    }
  }

  void fail(const std::string& cause) {
    if (reply) {
      const auto message = fmt::format("cannot connect to {}: {}", to_string(address), cause);
      end()(refuse(codes::unavailable, message));
    }
  }

  /// Stops all work, and gives up the reply so that it is called at most once.
  Reply<Connection> end() {
    error_code ignored;
    resolver.cancel();
    socket.close(ignored);
    deadline.cancel();
    return std::exchange(reply, nullptr);
  }

  HostPort address;
  Reply<Connection> reply;
  tcp::resolver resolver;
  Socket socket;
  Timer deadline;
};

Dialler::~Dialler() {
  cancel();
}

void Dialler::dial(const HostPort& address, std::chrono::milliseconds patience,
                   Reply<Connection> reply) {
  cancel();
  attempt_ = std::make_shared<Attempt>(loop_, address, std::move(reply));
  attempt_->deadline.start(patience, [attempt = attempt_] { attempt->fail("no answer in time"); });
  attempt_->resolve();
}

void Dialler::cancel() {
  if (attempt_) {
    std::exchange(attempt_, nullptr)->end();
  }
}

Result<Acceptor> Acceptor::open(EventLoop& loop, const ListenAddress& address) {
  const auto listener = Listener::open(loop, address);
  if (!listener) {
    return refuse(listener.error());
  }
  return Acceptor(*listener);
}

Acceptor::Acceptor(const Listener& listener) : listener_(std::make_unique<Listener>(listener)) {}

Acceptor::Acceptor(Acceptor&& other) noexcept = default;

Acceptor::~Acceptor() {
  if (listener_) {
    listener_->close();
  }
}

HostPort Acceptor::local() const {
  return host_port_of(listener_->endpoint());
}

void Acceptor::accept(std::function<void(Connection)> on_connection, AcceptTerms terms) const {
  listener_->accept(std::move(terms), [on_connection = std::move(on_connection)](
                                          Socket socket, ConnectionQuota::Pass pass) {
    on_connection(
        Connection(std::make_shared<Connection::Stream>(std::move(socket), std::move(pass))));
  });
}

}  // namespace tabuleiro::net
