#include "web_api/table_settings_json.hpp"

#include "http/router.hpp"

namespace tabuleiro::web_api {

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

TableSettings parse_settings(const http::JsonBody& body) {
  return {.clock = parse_clock(body),
          .listed = body.flag("listed"),
          .spectators = body.flag("spectators", true),
          .invite_only = body.flag("invite_only"),
          .chat = body.flag("chat", true)};
}

boost::json::value clock_json(const ClockRule& clock) {
  using boost::json::object;
  if (!clock.is_set()) {
    return nullptr;
  }
  if (clock.turn.count() > 0) {
    return object{{"turn", clock.turn.count()}};
  }
  return object{{"initial", clock.initial.count()}, {"increment", clock.increment.count()}};
}

}  // namespace tabuleiro::web_api
