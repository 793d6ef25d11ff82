#include "websocket_client.hpp"

#include <stdexcept>
#include <utility>

namespace tabuleiro::bench {
namespace {

constexpr unsigned final_bit = 0x80;
constexpr unsigned mask_bit = 0x80;
/// In place of a length, says that the next two bytes hold it.
constexpr unsigned two_byte_length = 126;
/// Not zeros, which some servers do not bother to remove.
constexpr std::string_view mask = "mask";

unsigned byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

}  // namespace

WebSocketClient::WebSocketClient(const HttpClient& beside, std::string_view path,
                                 std::string_view token)
    : connection_(beside.port(), beside.source()) {
  connection_.send(request_head("GET", path, token) +
                   "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                   "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
  const std::string head = connection_.take_through("\r\n\r\n");
  if (!head.starts_with("HTTP/1.1 101")) {
    throw std::runtime_error("a WebSocket was refused: " + head + connection_.input);
  }
}

void WebSocketClient::receive() {
  connection_.input.erase(0, std::exchange(consumed_, 0));
  connection_.receive();
}

std::optional<std::string_view> WebSocketClient::next_message() {
  while (true) {
    const std::string_view frame = std::string_view{connection_.input}.substr(consumed_);
    const std::size_t header = frame.size() >= 2 && byte_at(frame, 1) == two_byte_length ? 4 : 2;
    if (frame.size() < header) {
      return std::nullopt;
    }
    const auto opcode = static_cast<Opcode>(byte_at(frame, 0) ^ final_bit);
    const bool is_data = opcode == Opcode::text || opcode == Opcode::binary;
    if ((!is_data && opcode != Opcode::ping) || byte_at(frame, 1) > two_byte_length) {
      throw std::runtime_error("the server closed a WebSocket, or sent an unexpected frame");
    }
    const std::size_t length =
        header == 2 ? byte_at(frame, 1) : byte_at(frame, 2) << 8 | byte_at(frame, 3);
    if (frame.size() < header + length) {
      return std::nullopt;
    }
    consumed_ += header + length;
    if (is_data) {
      return frame.substr(header, length);
    }
    send_frame(Opcode::pong, frame.substr(header, length));
  }
}

void WebSocketClient::await_message(std::string_view start) {
  while (true) {
    const auto message = next_message();
    if (!message) {
      receive();
    } else if (message->starts_with(start)) {
      return;
    }
  }
}

void WebSocketClient::send_frame(Opcode opcode, std::string_view payload) const {
  std::string frame(1, static_cast<char>(final_bit | static_cast<unsigned>(opcode)));
  if (payload.size() < two_byte_length) {
    frame += static_cast<char>(mask_bit | payload.size());
  } else {
    frame += static_cast<char>(mask_bit | two_byte_length);
    frame += static_cast<char>(payload.size() >> 8);
    frame += static_cast<char>(payload.size());
  }
  frame += mask;
  for (std::size_t index = 0; index < payload.size(); ++index) {
    frame += static_cast<char>(payload[index] ^ mask[index % mask.size()]);
  }
  connection_.send(frame);
}

}  // namespace tabuleiro::bench
