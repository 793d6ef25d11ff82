#pragma once

// Internal to this folder, since it includes Beast.

#include <utility>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "net/http/buffered_socket.hpp"

namespace tabuleiro::http {

/// A `BufferedSocket` in the shape of the stream that Beast speaks WebSocket over. Every write is
/// taken whole and at once, so Beast's blocking writes never block, and frames never interleave.
class BufferedLayer {
public:
  using executor_type = net::Socket::executor_type;

  explicit BufferedLayer(net::Socket socket)
      : wire_(std::make_shared<BufferedSocket>(std::move(socket))) {}

  executor_type get_executor() noexcept { return wire_->socket().get_executor(); }
  void close() { wire_->close(); }

  /// Beast asks for this of any stream that it may write to with blocking calls.
  template <class Buffers, class... Error>
  std::size_t read_some(const Buffers& buffers, Error&... error) {
    return wire_->socket().read_some(buffers, error...);
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    wire_->socket().async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers) {
    std::size_t written = 0;
    for (const boost::asio::const_buffer piece : boost::beast::buffers_range_ref(buffers)) {
      wire_->queue({static_cast<const char*>(piece.data()), piece.size()});
      written += piece.size();
    }
    return written;
  }

  /// A failure shows in the next read.
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, boost::system::error_code& error) {
    error = {};
    return write_some(buffers);
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::size_t written = write_some(buffers);
    boost::asio::post(get_executor(),
                      boost::beast::bind_front_handler(std::forward<Handler>(handler),
                                                       boost::system::error_code{}, written));
  }

  friend void beast_close_socket(BufferedLayer& layer) { layer.close(); }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, BufferedLayer& layer,
                             Handler&& handler) {
    layer.wire_->send_some();
    boost::beast::websocket::async_teardown(role, layer.wire_->socket(),
                                            std::forward<Handler>(handler));
  }

private:
  std::shared_ptr<BufferedSocket> wire_;
};

}  // namespace tabuleiro::http
