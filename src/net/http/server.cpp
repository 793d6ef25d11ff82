#include "net/http/server.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/format.h>

#include "net/http/headers.hpp"
#include "net/http/open_sockets.hpp"
#include "net/http/websocket.hpp"

namespace tabuleiro::http {
namespace {

namespace beast = boost::beast;

/// How long the rest of a refused request is read and thrown away.
constexpr std::chrono::seconds linger{2};

Request from_wire(const WireRequest& wire, const std::string& peer, int peer_port) {
  Request request{.method = std::string(wire.method_string()),
                  .target = std::string(wire.target()),
                  .body = wire.body(),
                  .peer = peer,
                  .is_websocket = beast::websocket::is_upgrade(wire),
                  .peer_port = peer_port};
  for (const auto& field : wire) {
    request.add_header(field.name_string(), field.value());
  }
  return request;
}

/// Done before anything reads the header, so that limits, guards and routes agree on the request.
void reduce_to_origin_form(WireRequest& wire) {
  if (const auto absolute = parse_absolute_target(wire.target())) {
    wire.target(absolute->origin_form);
    wire.set(beast::http::field::host, absolute->authority);
  }
}

/// What to tell a client whose request could not be read; nothing if it has simply gone.
std::optional<Refusal> explain_unreadable(const beast::error_code& error, std::size_t most_body) {
  using beast::http::error::body_limit;
  using beast::http::error::end_of_stream;
  using beast::http::error::header_limit;
  if (error == body_limit) {
    return Refusal{codes::too_large, fmt::format("the body is over {} bytes", most_body)};
  }
  if (error == header_limit) {
    return Refusal{codes::too_large,
                   fmt::format("the headers are over {} bytes", most_header_bytes)};
  }
  if (error != end_of_stream && error.category() == make_error_code(body_limit).category()) {
    return Refusal{codes::bad_request, "the request is not valid HTTP: " + error.message()};
  }
  return std::nullopt;
}

/// The whole response to a connection that is refused before its request is read.
std::string word_refusal(const Refusal& refusal) {
  const Response response = refusal_response(refusal);
  std::string head = fmt::format(
      "HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n",
      response.status, std::string(obsolete_reason(beast::http::int_to_status(response.status))),
      response.content_type, response.body.size());
  head += fmt::format("Date: {}\r\n", current_date());
  for (const auto& [name, value] : protective_headers) {
    head += fmt::format("{}: {}\r\n", name, value);
  }
  return head + "\r\n" + response.body;
}

}  // namespace

struct Server::State {
  State(const Router& routes, std::chrono::seconds timeout) : router(routes), patience(timeout) {}

  const Router& router;
  std::chrono::seconds patience;
  std::unordered_set<Connection*> connections;
  std::shared_ptr<OpenSockets> websockets = std::make_shared<OpenSockets>();
  bool is_draining = false;
};

/// One connection: reads a request, waits for its response, writes it, and starts again.
class Server::Connection : public std::enable_shared_from_this<Connection> {
public:
  Connection(std::shared_ptr<State> server, net::Socket socket, net::ConnectionQuota::Pass pass)
      : server_(std::move(server)), stream_(std::move(socket)), pass_(std::move(pass)) {
    beast::error_code ignored;
    const auto peer = stream_.socket().remote_endpoint(ignored);
    peer_ = peer.address().to_string();
    peer_port_ = peer.port();
    server_->connections.insert(this);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { server_->connections.erase(this); }

  void close_if_idle() {
    beast::error_code ignored;
    if (!parser_->got_some() && buffer_.size() == 0 && stream_.socket().available(ignored) == 0) {
      stream_.close();
    }
  }

  void read_request() {
    parser_.emplace();
    parser_->header_limit(most_header_bytes);
    // The limit depends on the route, so it is set once the header is in.
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    stream_.expires_after(server_->patience);
    beast::http::async_read_header(stream_, buffer_, *parser_, then(&Connection::on_header));
  }

private:
  using Step = void (Connection::*)(beast::error_code);

  /// One handler type for every step, because each new one makes Beast's templates compile again.
  struct Continuation {
    std::shared_ptr<Connection> connection;
    Step step;

    void operator()(beast::error_code error, std::size_t /*bytes*/) const {
      std::invoke(step, *connection, error);
    }
  };

  Continuation then(Step step) { return {shared_from_this(), step}; }

  void on_header(beast::error_code error) {
    reduce_to_origin_form(parser_->get());
    most_body_ = std::max<std::size_t>(most_body_bytes,
                                       server_->router.large_body_limit(parser_->get().target()));
    parser_->body_limit(most_body_);
    if (error || parser_->is_done()) {
      on_request(error);
    } else if (parser_->content_length().value_or(0) > most_body_) {
      on_request(beast::http::error::body_limit);
    } else if (beast::iequals(parser_->get()[beast::http::field::expect], "100-continue")) {
      reply_ = {beast::http::status::continue_, 11};
      beast::http::async_write(stream_, reply_, then(&Connection::read_body));
    } else {
      read_body({});
    }
  }

  void read_body(beast::error_code error) {
    if (!error) {
      beast::http::async_read(stream_, buffer_, *parser_, then(&Connection::on_request));
    }
  }

  void on_request(beast::error_code error) {
    if (!error) {
      server_->router.dispatch(from_wire(parser_->get(), peer_, peer_port_),
                               [self = shared_from_this()](Response response) {
                                 self->on_response(std::move(response));
                               });
    } else if (const auto refusal = explain_unreadable(error, most_body_)) {
      write(refusal_response(*refusal), false);
    }
  }

  void on_response(Response response) {
    if (response.feed) {
      run_websocket(stream_.release_socket(), parser_->get(),
                    server_->websockets->track(std::move(response.feed), std::move(pass_)),
                    server_->patience);
    } else {
      write(std::move(response), parser_->keep_alive() && !server_->is_draining);
    }
  }

  void write(Response response, bool keep_alive) {
    reply_ = {};
    reply_.result(response.status);
    reply_.keep_alive(keep_alive);
    reply_.set(beast::http::field::date, current_date());
    for (const auto& [name, value] : protective_headers) {
      reply_.set(name, value);
    }
    for (const auto& [name, value] : response.headers) {
      reply_.insert(name, value);
    }
    if (reply_.result() != beast::http::status::not_modified) {
      reply_.set(beast::http::field::content_type, response.content_type);
      reply_.content_length(response.body.size());
    }
    if (parser_->get().method() != beast::http::verb::head) {
      reply_.body() = std::move(response.body);
    }
    stream_.expires_after(server_->patience);
    beast::http::async_write(stream_, reply_, then(&Connection::on_written));
  }

  void on_written(beast::error_code error) {
    if (error) {
      return;
    }
    // An idle connection should not hold on to the last page that it was sent.
    std::string().swap(reply_.body());
    if (reply_.keep_alive() && !server_->is_draining) {
      read_request();
      return;
    }
    // Closing with unread input would reset the connection, and the client might lose the reply.
    stream_.socket().shutdown(net::Socket::shutdown_send, error);
    stream_.expires_after(linger);
    discard_input(error);
  }

  void discard_input(beast::error_code error) {
    if (!error) {
      buffer_.clear();
      stream_.async_read_some(buffer_.prepare(most_body_bytes), then(&Connection::discard_input));
    }
  }

  std::shared_ptr<State> server_;
  beast::tcp_stream stream_;
  net::ConnectionQuota::Pass pass_;
  std::string peer_;
  int peer_port_ = 0;
  std::size_t most_body_ = most_body_bytes;
  /// Bounded, because the parser's limits do not cover a chunk's size line.
  beast::flat_buffer buffer_{most_header_bytes + most_body_bytes};
  std::optional<beast::http::request_parser<beast::http::string_body>> parser_;
  beast::http::response<beast::http::string_body> reply_;
};

Server::Server(const net::Listener& listener, const Router& router, const ServerOptions& options)
    : listener_(listener), state_(std::make_shared<State>(router, options.patience)) {
  listener_.accept(
      {.quota = options.quota, .word_refusal = word_refusal, .patience = options.patience},
      [state = state_](net::Socket socket, net::ConnectionQuota::Pass pass) {
        std::make_shared<Connection>(state, std::move(socket), std::move(pass))->read_request();
      });
}

void Server::drain() {
  listener_.close();
  state_->is_draining = true;
  state_->websockets->close_all();
  for (Connection* connection : state_->connections) {
    connection->close_if_idle();
  }
}

std::size_t Server::websockets() const {
  return state_->websockets->count();
}

}  // namespace tabuleiro::http
