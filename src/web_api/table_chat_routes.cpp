#include "web_api/table_chat_routes.hpp"

#include "web_api/caller.hpp"
#include "web_api/json_array.hpp"
#include "web_api/table_exchange.hpp"

namespace tabuleiro::web_api {
namespace {

using http::Request;
using http::Respond;

boost::json::object chat_line_json(const ChatLine& line, UserId reader) {
  boost::json::object body{{"number", line.number},
                           {"author", author_key(line.author.id)},
                           {"name", line.author.name},
                           {"seat", nullptr},
                           {"mine", line.author.id == reader},
                           {"text", line.text},
                           {"at", line.at.time_since_epoch().count()}};
  if (line.seat) {
    body["seat"] = *line.seat;
  }
  if (!line.author.nickname.empty()) {
    body["nickname"] = line.author.nickname;
  }
  if (line.author.bot_account) {
    body["bot_account"] = true;
  }
  return body;
}

void read_chat(Club& club, const Request& request, const User& user, const Respond& respond) {
  const auto render = [reader = user.id](const Chat::Lines& lines) {
    return http::json_response(boost::json::object{{"lines", chat_lines_json(lines, reader)}});
  };
  club.chat.read(request.parameters.at("id"), user.id,
                 number_in(request.query, "after").value_or(0),
                 respond_with<Chat::Lines>(respond, render));
}

void write_chat(Club& club, const Request& request, const User& user, const Respond& respond) {
  const auto render = [](const ChatLine& line) {
    return http::json_response(chat_line_json(line, line.author.id));
  };
  const http::JsonBody body(request);
  const auto key = body.has("key") ? std::optional(body.text("key")) : std::nullopt;
  club.chat.say(request.parameters.at("id"), user, body.text("text"),
                respond_with<ChatLine>(respond, render), key);
}

void switch_chat(Club& club, const Request& request, const User& user, const Respond& respond) {
  const http::JsonBody body(request);
  body.require("on");
  club.tables.switch_chat(request.parameters.at("id"), user.id, body.flag("on"),
                          respond_with_table(respond));
}

}  // namespace

boost::json::array chat_lines_json(const Chat::Lines& lines, UserId reader) {
  return array_of(lines, [reader](const ChatLine& line) { return chat_line_json(line, reader); });
}

void add_chat_routes(http::Router& router, Gate& gate, Club& club) {
  const auto in_club = [&club](auto* handler) { return std::bind_front(handler, std::ref(club)); };
  router.add("GET", "/api/v1/tables/:id/chat", gate.for_anyone(in_club(read_chat)));
  router.add("POST", "/api/v1/tables/:id/chat", gate.for_users(in_club(write_chat)));
  router.add("POST", "/api/v1/tables/:id/chat/switch", gate.for_users(in_club(switch_chat)));
}

}  // namespace tabuleiro::web_api
