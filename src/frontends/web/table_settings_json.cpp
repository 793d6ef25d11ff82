#include "frontends/web/table_settings_json.hpp"

#include "net/http/router.hpp"

namespace tabuleiro::web {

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
  TableSettings settings{.clock = parse_clock(body), .chat = body.flag("chat", true)};
  for (const auto& [name, member] : table_switches) {
    settings.*member = body.flag(name, settings.*member);
  }
  return settings;
}

}  // namespace tabuleiro::web
