#include "frontends/web/route_index.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/json_array.hpp"

namespace tabuleiro::web {
namespace {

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

void add_route_index(http::Router& router) {
  router.add("GET", "/api/v1", [&router](const http::Request&, const http::Respond& respond) {
    respond(http::json_response({{"openapi", "/openapi.json"},
                                 {"routes", array_of(router.routes(), in_openapi_notation)}}));
  });
}

}  // namespace tabuleiro::web
