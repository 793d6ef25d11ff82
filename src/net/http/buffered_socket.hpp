#pragma once

#include <memory>
#include <string>

#include "net/listener.hpp"

namespace tabuleiro::http {

/// A socket that takes writes at once, and sends all those of one turn of the loop in one system
/// call. What was queued is still sent after the last owner lets go, unless it is closed.
class BufferedSocket : public std::enable_shared_from_this<BufferedSocket> {
public:
  /// The socket is closed when its peer leaves more than this waiting beyond the kernel's buffer.
  static constexpr std::size_t most_unsent_bytes = 1024 * 1024;

  explicit BufferedSocket(net::Socket socket);

  /// For anything but writing.
  net::Socket& socket() { return socket_; }

  void queue(std::string_view bytes);
  /// Sends now as much as the kernel takes. If the socket has failed, closes it.
  void send_some();
  /// Discards what is unsent, and fails any read that is waiting.
  void close();

private:
  void keep_sending();

  net::Socket socket_;
  std::string unsent_;
  /// Whether a call of `keep_sending` is on its way.
  bool is_sending_ = false;
};

}  // namespace tabuleiro::http
