#pragma once

#include <array>
#include <memory>

#include "http_client.hpp"
#include "websocket_client.hpp"

namespace tabuleiro::bench {

/// One of the two clients at a table.
struct Gamer {
  int seat = 0;
  std::string table_id;
  /// For a server that wants it with each move.
  std::string credential;
  std::unique_ptr<WebSocketClient> socket;
  /// Set if moves go this way instead.
  std::unique_ptr<HttpClient> poster;
  /// How many of the game's moves there were in the last state that it was sent.
  int moves_seen = 0;
  /// How many there were when the server last accepted one of this gamer's.
  int moves_acknowledged = 0;
  bool has_seen_draw = false;
};

using Pair = std::array<Gamer, 2>;

/// How tic-tac-toe is played on one server, by the messages that its own browser client sends.
struct Protocol {
  /// Makes a table, and returns once both gamers have been sent its opening state.
  Pair (*seat_pair)(HttpClient& http);
  /// `move` counts the game's moves from 0.
  void (*send_move)(const Gamer& gamer, int move, int cell);
  /// Takes a message of the socket, or the reply to a POST. Throws if it is a refusal.
  void (*read_message)(Gamer& gamer, std::string_view message);
};

extern const Protocol tabuleiro_protocol;
/// The same, but moves are POSTed, as by the example bot.
extern const Protocol tabuleiro_posting_protocol;
extern const Protocol colyseus_protocol;
extern const Protocol boardgame_io_protocol;

/// The token of a new guest of a Tabuleiro server.
std::string new_guest(HttpClient& http);

}  // namespace tabuleiro::bench
