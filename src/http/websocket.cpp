#include "http/websocket.hpp"

#include <list>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "http/server.hpp"

namespace tabuleiro::http {
namespace {

namespace beast = boost::beast;

constexpr std::size_t most_unsent = 256;
/// Pages cannot see WebSocket pings, so they get a message by which to tell a quiet link from a
/// dead one.
constexpr std::chrono::seconds heartbeat_interval{3};
constexpr const char* heartbeat = R"({"type":"heartbeat"})";

class WebSocket final : public Channel, public std::enable_shared_from_this<WebSocket> {
public:
  explicit WebSocket(Socket socket) : stream_(std::move(socket)), pulse_(stream_.get_executor()) {
    stream_.set_option(beast::websocket::stream_base::timeout{
        .handshake_timeout = patience, .idle_timeout = patience, .keep_alive_pings = true});
    stream_.read_message_max(most_body_bytes);
    stream_.auto_fragment(false);
  }

  void accept(const WireRequest& upgrade, Feed feed) {
    stream_.async_accept(
        upgrade, [self = shared_from_this(), feed = std::move(feed)](beast::error_code error) {
          if (!error) {
            self->source_ = feed(*self);
            self->read();
            self->beat();
          }
        });
  }

  void send(std::string text) override {
    if (closing_) {
      return;
    }
    if (unsent_.size() >= most_unsent) {
      drop();
      return;
    }
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) {
      write_next();
    }
  }

  void close() override {
    if (!std::exchange(closing_, true) && unsent_.empty()) {
      write_next();
    }
  }

private:
  /// Reading is also what answers pings and notices a close.
  void read() {
    stream_.async_read(input_, [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (error) {
        self->drop();
        self->source_.reset();
        return;
      }
      if (self->on_message && !self->closing_) {
        const auto input = self->input_.cdata();
        self->on_message({static_cast<const char*>(input.data()), input.size()});
      }
      self->input_.clear();
      self->read();
    });
  }

  void write_next() {
    if (!unsent_.empty()) {
      stream_.async_write(boost::asio::buffer(unsent_.front()),
                          [self = shared_from_this()](beast::error_code error, std::size_t) {
                            self->on_written(error);
                          });
    } else if (closing_) {
      stream_.async_close(beast::websocket::close_code::normal,
                          [self = shared_from_this()](beast::error_code) {});
    }
  }

  void on_written(beast::error_code error) {
    unsent_.pop_front();
    if (error) {
      drop();
    } else {
      write_next();
    }
  }

  void beat() {
    pulse_.expires_after(heartbeat_interval);
    pulse_.async_wait([self = shared_from_this()](beast::error_code error) {
      if (!error && !self->closing_) {
        self->send(heartbeat);
        self->beat();
      }
    });
  }

  void drop() {
    closing_ = true;
    pulse_.cancel();
    beast::error_code ignored;
    stream_.next_layer().close(ignored);
  }

  /// Without compression, which would cost memory on every socket and much compile time.
  beast::websocket::stream<Socket, false> stream_;
  boost::asio::steady_timer pulse_;
  beast::flat_buffer input_;
  /// The first is being written.
  std::list<std::string> unsent_;
  bool closing_ = false;
  std::shared_ptr<void> source_;
};

}  // namespace

void run_websocket(Socket socket, const WireRequest& upgrade, Feed feed) {
  std::make_shared<WebSocket>(std::move(socket))->accept(upgrade, std::move(feed));
}

}  // namespace tabuleiro::http
