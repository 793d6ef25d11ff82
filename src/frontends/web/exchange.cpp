#include "frontends/web/exchange.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "base/text.hpp"
#include "net/http/router.hpp"
#include "table/json.hpp"

namespace tabuleiro::web {

Move parse_move(const http::JsonBody& body) {
  return {body.integer("seat"), body.integer("n"), body.text("action")};
}

ClockRule parse_clock(const http::JsonBody& body) {
  if (!body.has("clock")) {
    return {};
  }
  const http::JsonBody fields = body.object("clock");
  const auto seconds = [&](std::string_view name) {
    return std::chrono::seconds(fields.has(name) ? fields.integer(name) : 0);
  };
  const ClockRule clock{seconds("initial"), seconds("increment"), seconds("turn")};
  if (!clock.is_set()) {
    throw http::Refused(codes::bad_request,
                        R"("clock" needs an "initial" or a "turn" of at least 1 second)");
  }
  if (const auto fit = check_clock(clock); !fit) {
    throw http::Refused(fit.error().code, fit.error().message);
  }
  return clock;
}

OpeningKind parse_opening(const http::JsonBody& body) {
  const std::string word = body.text_or("opening", "usual");
  if (word != "usual" && word != "random") {
    throw http::Refused(codes::bad_request, "\"opening\" must be usual or random");
  }
  return word == "random" ? OpeningKind::random : OpeningKind::usual;
}

TableSettings parse_settings(const http::JsonBody& body) {
  TableSettings settings{
      .clock = parse_clock(body), .chat = body.flag("chat", true), .opening = parse_opening(body)};
  for (const auto& [name, member] : table_switches) {
    settings.*member = body.flag(name, settings.*member);
  }
  return settings;
}

User named_by(const http::JsonBody& body, User user) {
  if (const std::string name = body.text_or("name", ""); !trim(name).empty()) {
    user.name = name;
  }
  return user;
}

std::optional<int> number_in(const http::TextMap& values, std::string_view name, int most) {
  const auto found = values.find(name);
  if (found == values.end()) {
    return std::nullopt;
  }
  const auto number = parse_natural(found->second);
  if (!number || *number > most) {
    throw http::Refused(codes::bad_request,
                        fmt::format("\"{}\" must be a whole number from 0 to {}", name, most));
  }
  return number;
}

Reply<TableView> respond_with_table(const http::Respond& respond) {
  return respond_with<TableView>(
      respond, [](const TableView& table) { return json_text_response(json_text(table)); });
}

Reply<> respond_with_nothing(const http::Respond& respond) {
  return [respond](const Result<>& done) {
    respond(done ? json_text_response("{}") : http::refusal_response(done.error()));
  };
}

bool asks_for(const http::Request& request, std::string_view name) {
  const auto asked = request.query.find(name);
  return asked != request.query.end() && asked->second == "true";
}

http::Response json_text_response(std::string text) {
  http::Response response = http::json_response(nullptr);
  response.body = std::move(text);
  return response;
}

void respond_with_feed(const http::Request& request, const http::Respond& respond,
                       http::Feed feed) {
  if (!request.is_websocket) {
    throw http::Refused(codes::bad_request, "this route is a WebSocket");
  }
  respond({.feed = std::move(feed)});
}

void end_feed(http::Channel& channel, const Refusal& refusal) {
  channel.send(
      serialize(boost::json::object{{"type", "error"}, {"error", http::to_json(refusal)}}));
  channel.close();
}

}  // namespace tabuleiro::web
