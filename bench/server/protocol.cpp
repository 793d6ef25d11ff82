// Messages are searched instead of parsed, which keeps the generator light.

#include "protocol.hpp"

#include <charconv>
#include <cstring>

#include <fmt/format.h>

namespace tabuleiro::bench {
namespace {

[[noreturn]] void reject(std::string_view message) {
  throw std::runtime_error(fmt::format("unexpected message: {}", message));
}

/// Where `words` end in `message`, or null. `memmem` is much faster than `find` among many quotes.
const char* end_of(std::string_view words, std::string_view message) {
  const void* found = memmem(message.data(), message.size(), words.data(), words.size());
  return found != nullptr ? static_cast<const char*>(found) + words.size() : nullptr;
}

int number_after(std::string_view key, std::string_view message) {
  const char* digits = end_of(key, message);
  int number = 0;
  if (digits == nullptr ||
      std::from_chars(digits, message.data() + message.size(), number).ec != std::errc{}) {
    reject(message);
  }
  return number;
}

/// The peers send no reply: a mover's own copy of the new state is its acknowledgement.
void take_state_as_reply(Gamer& gamer, int moves) {
  gamer.moves_seen = moves;
  gamer.moves_acknowledged = moves;
}

namespace ours {

/// A table's revision counts its moves, and the second gamer's joining.
constexpr int opening_revision = 1;
/// As in web/src/table/session/table-link.ts.
constexpr std::string_view page_query =
    "chat=true&presence=true&changes=true&games=true&challenges=true";

Pair seat_pair(HttpClient& http) {
  const std::array tokens{new_guest(http), new_guest(http)};
  const std::string id = text_at(
      http.post("/api/v1/tables", R"({"game":"velha","seats":["me","open"]})", tokens[0]), "/id");
  http.post(fmt::format("/api/v1/tables/{}/join", id), "{}", tokens[1]);
  Pair pair;
  for (const int seat : {0, 1}) {
    const std::string path = fmt::format("/api/v1/tables/{}/live?{}", id, page_query);
    pair[seat] = {seat, id, tokens[seat],
                  std::make_unique<WebSocketClient>(http, path, tokens[seat])};
    pair[seat].socket->await_message(R"({"type":"table")");
  }
  return pair;
}

Pair seat_posting_pair(HttpClient& http) {
  Pair pair = seat_pair(http);
  for (Gamer& gamer : pair) {
    gamer.poster = std::make_unique<HttpClient>(http.port(), http.source());
  }
  return pair;
}

void send_move(const Gamer& gamer, int move, int cell) {
  gamer.socket->send_text(
      fmt::format(R"({{"type":"action","id":{},"seat":{},"n":{},"action":"{}"}})", move, gamer.seat,
                  move / 2, cell));
}

void post_move(const Gamer& gamer, int move, int cell) {
  gamer.poster->send_post(
      fmt::format("/api/v1/tables/{}/actions", gamer.table_id),
      fmt::format(R"({{"seat":{},"n":{},"action":"{}"}})", gamer.seat, move / 2, cell),
      gamer.credential);
}

void read_message(Gamer& gamer, std::string_view message) {
  const auto moves = [&] { return number_after(R"("revision":)", message) - opening_revision; };
  if (message.starts_with(R"({"type":"table_changes")")) {
    gamer.moves_seen = moves();
    gamer.has_seen_draw = end_of(R"("winners":[]}},"ending":"rules")", message) != nullptr;
  } else if (message.starts_with(R"({"type":"reply")") || message.starts_with(R"({"revision")")) {
    gamer.moves_acknowledged = moves();
  } else if (end_of(R"("error")", message) != nullptr) {
    reject(message);
  }
}

}  // namespace ours

namespace colyseus {

// The first byte of a message.
constexpr std::string_view join_room = "\x0a";
constexpr std::string_view room_state = "\x0e";
/// A patch whose first change sets the state's first field, to the byte that follows.
constexpr std::string_view patch_of_moves = "\x0f\x80";
/// Data for the room, of the type "play" in MessagePack.
constexpr std::string_view play = "\x0d\xa4play";

Gamer take_seat(int seat, const HttpClient& http, const boost::json::value& reservation) {
  const std::string id = text_at(reservation, "/room/roomId");
  const std::string path =
      fmt::format("/{}/{}?sessionId={}", text_at(reservation, "/room/processId"), id,
                  text_at(reservation, "/sessionId"));
  Gamer gamer{seat, id, "", std::make_unique<WebSocketClient>(http, path)};
  gamer.socket->await_message(join_room);
  gamer.socket->send_binary(join_room);
  gamer.socket->await_message(room_state);
  return gamer;
}

Pair seat_pair(HttpClient& http) {
  Pair pair{take_seat(0, http, http.post("/matchmake/create/velha", "{}"))};
  pair[1] = take_seat(1, http, http.post("/matchmake/joinById/" + pair[0].table_id, "{}"));
  return pair;
}

void send_move(const Gamer& gamer, int /*move*/, int cell) {
  gamer.socket->send_binary(std::string(play) + static_cast<char>(cell));
}

void read_message(Gamer& gamer, std::string_view message) {
  if (!message.starts_with(patch_of_moves)) {
    reject(message);
  }
  take_state_as_reply(gamer, message.at(patch_of_moves.size()));
  gamer.has_seen_draw = end_of("draw", message) != nullptr;
}

}  // namespace colyseus

namespace boardgame_io {

// Packets of Engine.IO and Socket.IO.
constexpr std::string_view opened = "0";
constexpr std::string_view ping = "2";
constexpr std::string_view pong = "3";
constexpr std::string_view enter_namespace = "40/velha,";

Pair seat_pair(HttpClient& http) {
  const std::string id =
      text_at(http.post("/games/velha/create", R"({"numPlayers":2})"), "/matchID");
  Pair pair;
  for (const int seat : {0, 1}) {
    const std::string credential =
        text_at(http.post(fmt::format("/games/velha/{}/join", id),
                          fmt::format(R"({{"playerID":"{}","playerName":"Guest"}})", seat)),
                "/playerCredentials");
    auto socket = std::make_unique<WebSocketClient>(http, "/socket.io/?EIO=4&transport=websocket");
    socket->await_message(opened);
    socket->send_text(enter_namespace);
    socket->await_message(enter_namespace);
    socket->send_text(fmt::format(R"(42/velha,["sync","{}","{}","{}",2])", id, seat, credential));
    socket->await_message(R"(42/velha,["sync")");
    pair[seat] = {seat, id, credential, std::move(socket)};
  }
  return pair;
}

void send_move(const Gamer& gamer, int move, int cell) {
  gamer.socket->send_text(
      fmt::format(R"(42/velha,["update",{{"type":"MAKE_MOVE","payload":{{"type":"play",)"
                  R"("args":[{0}],"playerID":"{1}","credentials":"{2}"}}}},{3},"{4}","{1}"])",
                  cell, gamer.seat, gamer.credential, move, gamer.table_id));
}

void read_message(Gamer& gamer, std::string_view message) {
  if (message == ping) {
    gamer.socket->send_text(pong);
  } else if (!message.starts_with(R"(42/velha,["matchData")")) {
    take_state_as_reply(gamer, number_after(R"("_stateID":)", message));
    gamer.has_seen_draw = end_of(R"("gameover":{"draw":true})", message) != nullptr;
  }
}

}  // namespace boardgame_io
}  // namespace

const Protocol tabuleiro_protocol{ours::seat_pair, ours::send_move, ours::read_message};
const Protocol tabuleiro_posting_protocol{ours::seat_posting_pair, ours::post_move,
                                          ours::read_message};
const Protocol colyseus_protocol{colyseus::seat_pair, colyseus::send_move, colyseus::read_message};
const Protocol boardgame_io_protocol{boardgame_io::seat_pair, boardgame_io::send_move,
                                     boardgame_io::read_message};

std::string new_guest(HttpClient& http) {
  return text_at(http.post("/api/v1/guests", R"({"name":"Guest"})"), "/token");
}

}  // namespace tabuleiro::bench
