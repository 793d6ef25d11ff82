#include "net/http/buffered_socket.hpp"

#include <utility>

#include <boost/asio/post.hpp>

namespace tabuleiro::http {
namespace {

constexpr std::size_t usual_turn_bytes = 500;

}  // namespace

BufferedSocket::BufferedSocket(net::Socket socket) : socket_(std::move(socket)) {
  boost::system::error_code error;
  socket_.non_blocking(true, error);
  if (error) {
    close();
  }
}

void BufferedSocket::queue(std::string_view bytes) {
  if (!socket_.is_open()) {
    return;
  }
  unsent_.reserve(usual_turn_bytes);
  unsent_ += bytes;
  if (unsent_.size() > most_unsent_bytes) {
    send_some();
  }
  if (unsent_.size() > most_unsent_bytes) {
    close();
  } else if (!std::exchange(is_sending_, true)) {
    boost::asio::post(socket_.get_executor(),
                      [self = shared_from_this()] { self->keep_sending(); });
  }
}

void BufferedSocket::send_some() {
  if (unsent_.empty()) {
    return;
  }
  boost::system::error_code error;
  unsent_.erase(0, socket_.send(boost::asio::buffer(unsent_), 0, error));
  if (error && error != boost::asio::error::would_block) {
    close();
  }
}

void BufferedSocket::close() {
  boost::system::error_code ignored;
  socket_.close(ignored);
  unsent_.clear();
}

void BufferedSocket::keep_sending() {
  send_some();
  if (unsent_.empty()) {
    // Most sockets are idle most of the time, and then hold no buffer.
    std::string().swap(unsent_);
    is_sending_ = false;
    return;
  }
  socket_.async_wait(
      net::Socket::wait_write,
      [self = shared_from_this()](boost::system::error_code) { self->keep_sending(); });
}

}  // namespace tabuleiro::http
