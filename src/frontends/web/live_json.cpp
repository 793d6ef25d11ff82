#include "frontends/web/live_json.hpp"

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "net/http/router.hpp"

namespace tabuleiro::web {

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
