#include "base/json_array.hpp"
#include "frontends/web/routes/routes.hpp"

namespace tabuleiro::web {
namespace {

using http::Request;
using http::Respond;

boost::json::object chat_line_json(const club::ChatLine& line, UserId reader) {
  boost::json::object body{{"number", line.number},
                           {"author", club::author_key(line.author.id)},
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

void read_chat(club::Club& club, const Request& request, const User& user, const Respond& respond) {
  const auto render = [reader = user.id](const club::Chat::News& news) {
    const auto line_of = [](const club::Hiding& hiding) { return hiding.line; };
    return http::json_response(boost::json::object{{"lines", chat_lines_json(news.lines, reader)},
                                                   {"hidden", array_of(news.hidings, line_of)}});
  };
  club.chat.read(request.parameters.at("id"), user.id,
                 number_in(request.query, "after").value_or(0),
                 respond_with<club::Chat::News>(respond, render));
}

void write_chat(club::Club& club, const Request& request, const User& user,
                const Respond& respond) {
  const auto render = [](const club::ChatLine& line) {
    return http::json_response(chat_line_json(line, line.author.id));
  };
  const http::JsonBody body(request);
  const auto key = body.has("key") ? std::optional(body.text("key")) : std::nullopt;
  club.chat.say(request.parameters.at("id"), user, body.text("text"),
                respond_with<club::ChatLine>(respond, render), key);
}

void switch_chat(club::Club& club, const Request& request, const User& user,
                 const Respond& respond) {
  const http::JsonBody body(request);
  body.require("on");
  club.tables.switch_chat(request.parameters.at("id"), user.id, body.flag("on"),
                          respond_with_table(respond));
}

}  // namespace

boost::json::array chat_lines_json(const club::Chat::Lines& lines, UserId reader) {
  return array_of(lines,
                  [reader](const club::ChatLine& line) { return chat_line_json(line, reader); });
}

void add_chat_routes(const Routes& routes) {
  routes.add("GET", "/tables/:id/chat", {Who::anyone}, read_chat);
  routes.add("POST", "/tables/:id/chat", {Who::users}, write_chat);
  routes.add("POST", "/tables/:id/chat/switch", {Who::users}, switch_chat);
}

}  // namespace tabuleiro::web
