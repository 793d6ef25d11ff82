#pragma once

#include <optional>

#include "http_client.hpp"

namespace tabuleiro::bench {

/// As much of a WebSocket client as the three servers need: whole messages below 64 KiB, and
/// answers to pings. Anything else, a close included, throws.
class WebSocketClient {
public:
  /// Connects between the same two addresses as `beside`.
  WebSocketClient(const HttpClient& beside, std::string_view path, std::string_view token = {});

  int descriptor() const { return connection_.descriptor(); }

  void send_text(std::string_view text) const { send_frame(Opcode::text, text); }
  void send_binary(std::string_view bytes) const { send_frame(Opcode::binary, bytes); }

  /// Waits for more bytes. Messages that were given before are no longer valid.
  void receive();
  /// The next message among the bytes received so far.
  std::optional<std::string_view> next_message();
  /// Waits for a message that begins with `start`, and discards those before it.
  void await_message(std::string_view start);

private:
  enum class Opcode { text = 1, binary = 2, ping = 9, pong = 10 };

  void send_frame(Opcode opcode, std::string_view payload) const;

  LoopbackConnection connection_;
  /// How much of the connection's input has been given out.
  std::size_t consumed_ = 0;
};

}  // namespace tabuleiro::bench
