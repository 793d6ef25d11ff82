#include "net/http/websocket.hpp"

#include <array>
#include <optional>
#include <utility>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/http/buffered_layer.hpp"
#include "net/http/headers.hpp"
#include "net/http/server.hpp"

namespace tabuleiro::http {
namespace {

namespace beast = boost::beast;
using SteadyTime = std::chrono::steady_clock::time_point;

/// Pages cannot see WebSocket pings, so they get a message by which to tell a quiet link from a
/// dead one.
constexpr std::chrono::seconds heartbeat_interval{3};
constexpr const char* heartbeat = R"({"type":"heartbeat"})";
constexpr int most_control_frames_a_beat = 100;

/// Beast calls this for a handshake that it refuses too.
void add_usual_headers(beast::websocket::response_type& handshake) {
  handshake.set(beast::http::field::date, current_date());
  for (const auto& [name, value] : protective_headers) {
    handshake.set(name, value);
  }
}

/// One timer sends the heartbeats and keeps every deadline. Beast's own timeouts are not used,
/// because they would set a second timer at each message.
class WebSocket final : public Channel, public std::enable_shared_from_this<WebSocket> {
public:
  WebSocket(net::Socket socket, std::chrono::milliseconds limit_of_silence)
      : stream_(std::move(socket)),
        pulse_(stream_.get_executor()),
        half_patience_(limit_of_silence / 2) {
    stream_.set_option(beast::websocket::stream_base::decorator(&add_usual_headers));
    stream_.read_message_max(most_body_bytes);
    stream_.auto_fragment(false);
    stream_.control_callback(
        [this](beast::websocket::frame_type, beast::string_view) { on_control_frame(); });
  }

  void accept(const WireRequest& upgrade, const Feed& feed) {
    beast::error_code error;
    stream_.accept(upgrade, error);
    if (error) {
      return;
    }
    source_ = feed(*this);
    read();
    await_beat();
  }

  void send(std::string text) override {
    if (is_open()) {
      beast::error_code never;
      stream_.write(boost::asio::buffer(text), never);
    }
  }

  void close() override {
    if (!is_open()) {
      return;
    }
    closing_ = true;
    asked_at_ = std::chrono::steady_clock::now();
    stream_.async_close(beast::websocket::close_code::normal,
                        [self = shared_from_this()](beast::error_code) {});
  }

private:
  bool is_open() const { return !closing_ && stream_.is_open(); }

  /// Reading is also what answers pings and notices a close.
  void read() {
    stream_.async_read_some(
        boost::asio::buffer(piece_),
        [self = shared_from_this()](beast::error_code error, std::size_t length) {
          self->on_read(error, {self->piece_.data(), length});
        });
  }

  void on_read(beast::error_code error, std::string_view piece) {
    if (error) {
      drop();
      source_.reset();
      return;
    }
    if (!stream_.is_message_done()) {
      earlier_pieces_ += piece;
    } else if (earlier_pieces_.empty()) {
      deliver(piece);
    } else {
      deliver(std::exchange(earlier_pieces_, {}).append(piece));
    }
    read();
  }

  void deliver(std::string_view message) {
    note_sign_of_life();
    if (on_message && !closing_) {
      on_message(message);
    }
  }

  void on_control_frame() {
    note_sign_of_life();
    if (++control_frames_ > most_control_frames_a_beat) {
      drop();
    }
  }

  void note_sign_of_life() {
    if (!closing_) {
      heard_at_ = std::chrono::steady_clock::now();
      asked_at_.reset();
    }
  }

  void await_beat() {
    pulse_.expires_after(heartbeat_interval);
    pulse_.async_wait([self = weak_from_this()](beast::error_code error) {
      if (const auto socket = self.lock(); socket && !error) {
        socket->beat();
      }
    });
  }

  void beat() {
    const SteadyTime now = std::chrono::steady_clock::now();
    if (asked_at_ && now - *asked_at_ >= half_patience_) {
      drop();
      return;
    }
    if (!asked_at_ && now - heard_at_ >= half_patience_) {
      asked_at_ = now;
      ping();
    }
    control_frames_ = 0;
    send(heartbeat);
    await_beat();
  }

  void ping() {
    if (is_open()) {
      beast::error_code never;
      stream_.ping({}, never);
    }
  }

  void drop() {
    closing_ = true;
    stream_.next_layer().close();
  }

  /// Without compression, which would cost memory on every socket and much compile time.
  beast::websocket::stream<BufferedLayer, false> stream_;
  boost::asio::steady_timer pulse_;
  /// Room for a usual move. Reading whole messages would keep 1.5 kB more for each socket.
  std::array<char, 96> piece_{};
  std::string earlier_pieces_;
  std::chrono::milliseconds half_patience_;
  SteadyTime heard_at_ = std::chrono::steady_clock::now();
  /// When the peer was sent a ping or a close that it has yet to answer.
  std::optional<SteadyTime> asked_at_;
  int control_frames_ = 0;
  bool closing_ = false;
  std::shared_ptr<void> source_;
};

}  // namespace

void run_websocket(net::Socket socket, const WireRequest& upgrade, const Feed& feed,
                   std::chrono::seconds limit_of_silence) {
  std::make_shared<WebSocket>(std::move(socket), limit_of_silence)->accept(upgrade, feed);
}

}  // namespace tabuleiro::http
