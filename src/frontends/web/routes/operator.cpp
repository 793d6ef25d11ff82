#include <algorithm>
#include <utility>

#include <boost/json/value.hpp>
#include <fmt/format.h>

#include "base/json_array.hpp"
#include "frontends/web/gate.hpp"
#include "frontends/web/site.hpp"
#include "runtime/secrets.hpp"
#include "runtime/telemetry/exposition.hpp"

namespace tabuleiro::web {
namespace {

void require_operator(const http::Request& request, const std::string& token) {
  if (token.empty()) {
    throw http::Refused(
        unauthorized,
        "metrics are off; start the server with a secret in the environment variable "
        "TABULEIRO_METRICS_TOKEN, and send it as \"Authorization: Bearer TOKEN\"");
  }
  // Comparing hashes keeps the time taken from telling how much of a guess was right.
  if (hash_token(token_of(request)) != hash_token(token)) {
    throw http::Refused(unauthorized, "metrics need the operator's token");
  }
}

/// Writes each `:name` as `{name}`.
std::string in_openapi_notation(std::string_view route) {
  std::string written;
  for (auto colon = route.find(':'); colon != std::string_view::npos; colon = route.find(':')) {
    const std::size_t end = std::min(route.find('/', colon), route.size());
    written +=
        fmt::format("{}{{{}}}", route.substr(0, colon), route.substr(colon + 1, end - colon - 1));
    route.remove_prefix(end);
  }
  return written.append(route);
}

}  // namespace

void add_health_route(http::Router& router, std::function<bool()> is_stopping) {
  router.add(
      "GET", "/healthz",
      [is_stopping = std::move(is_stopping)](const http::Request&, const http::Respond& respond) {
        if (is_stopping()) {
          throw http::Refused(codes::unavailable, "the server is stopping");
        }
        respond(http::json_response(boost::json::object{{"status", "ok"}}));
      });
}

void add_metrics_route(http::Router& router, const std::string& token,
                       std::function<std::string()> read_metrics) {
  router.add("GET", "/metrics",
             [token, read_metrics = std::move(read_metrics)](const http::Request& request,
                                                             const http::Respond& respond) {
               require_operator(request, token);
               respond({200,
                        telemetry::Exposition::content_type,
                        read_metrics(),
                        {{"Cache-Control", "no-store"}}});
             });
}

void add_route_index(http::Router& router) {
  router.add("GET", "/api/v1", [&router](const http::Request&, const http::Respond& respond) {
    respond(http::json_response({{"openapi", "/openapi.json"},
                                 {"routes", array_of(router.routes(), in_openapi_notation)}}));
  });
}

}  // namespace tabuleiro::web
