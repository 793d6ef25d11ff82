#include "net/http/router.hpp"

#include <algorithm>
#include <chrono>
#include <optional>

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

namespace tabuleiro::http {
namespace {

std::vector<std::string> segments_of(const boost::urls::url_view& url) {
  return {url.segments().begin(), url.segments().end()};
}

std::string routed_method(const Request& request) {
  return request.method == "HEAD" ? "GET" : request.method;
}

/// The values of the pattern's `:name` segments, if the path fits it.
std::optional<TextMap> match(const std::vector<std::string>& pattern,
                             const std::vector<std::string>& path) {
  if (pattern.size() != path.size()) {
    return std::nullopt;
  }
  // From the end, where routes differ most.
  for (std::size_t index = path.size(); index-- > 0;) {
    if (!pattern[index].starts_with(':') && pattern[index] != path[index]) {
      return std::nullopt;
    }
  }
  TextMap parameters;
  for (std::size_t index = 0; index < path.size(); ++index) {
    if (pattern[index].starts_with(':')) {
      parameters[pattern[index].substr(1)] = path[index];
    }
  }
  return parameters;
}

/// A path, a query or a header may hold a secret, so the line names only the route.
Respond logging(std::string route, const Request& request, Respond respond) {
  using Clock = std::chrono::steady_clock;
  return [route = std::move(route), caller = request.address.empty() ? "exempt" : request.address,
          start = Clock::now(), respond = std::move(respond)](Response response) {
    const std::chrono::duration<double, std::milli> taken = Clock::now() - start;
    spdlog::debug("{} {} {:.1f} ms {}", route, response.status, taken.count(), caller);
    respond(std::move(response));
  };
}

}  // namespace

void respond_on_failure(const Respond& respond, const std::function<void()>& handle) {
  try {
    handle();
  } catch (const Refused& refused) {
    respond(refusal_response(refused.refusal()));
  } catch (const std::exception& error) {
    spdlog::error("a request failed: {}", error.what());
    respond(refusal_response({codes::unavailable, "the server failed; its log has the cause"}));
  }
}

std::string Router::Route::name() const {
  return fmt::format("{} /{}", method, fmt::join(segments, "/"));
}

void Router::add(std::string method, std::string_view pattern, Handler handler) {
  const auto segments = segments_of(boost::urls::parse_origin_form(pattern).value());
  routes_.push_back({std::move(method), segments, std::move(handler)});
}

std::vector<std::string> Router::routes() const {
  std::vector<std::string> described;
  described.reserve(routes_.size());
  for (const Route& each : routes_) {
    described.push_back(each.name());
  }
  return described;
}

std::size_t Router::large_body_limit(std::string_view target) const {
  const auto found = large_bodies_.find(target.substr(0, target.find('?')));
  return found == large_bodies_.end() ? 0 : found->second;
}

void Router::dispatch(Request request, const Respond& respond) const {
  request.address = perimeter_.address_of(request);
  if (spdlog::should_log(spdlog::level::debug)) {
    admit(request, logging(route_name(request), request, respond));
  } else {
    admit(request, respond);
  }
}

std::string Router::route_name(const Request& request) const {
  const auto url = boost::urls::parse_origin_form(request.target);
  const std::vector<std::string> path = url ? segments_of(*url) : std::vector<std::string>();
  const auto found = std::ranges::find_if(routes_, [&](const Route& each) {
    return each.method == routed_method(request) && match(each.segments, path);
  });
  return found == routes_.end() ? "(a page, or no route)" : found->name();
}

void Router::admit(Request& request, const Respond& respond) const {
  respond_on_failure(respond, [&] {
    or_refuse(perimeter_.check(request));
    const Respond admitted = admission_ ? admission_(request, respond) : respond;
    respond_on_failure(admitted, [&] { route(request, admitted); });
  });
}

void Router::route(Request& request, const Respond& respond) const {
  const auto url = boost::urls::parse_origin_form(request.target);
  if (!url) {
    throw Refused(codes::bad_request, "the request's target is not a valid path");
  }
  const std::string method = routed_method(request);
  for (const auto& parameter : url->params()) {
    request.query[parameter.key] = parameter.value;
  }

  const std::vector<std::string> path = segments_of(*url);
  std::vector<std::string> allowed;
  for (const Route& each : routes_) {
    auto parameters = match(each.segments, path);
    if (!parameters) {
      continue;
    }
    if (each.method == method) {
      request.parameters = std::move(*parameters);
      each.handler(request, respond);
      return;
    }
    allowed.push_back(each.method);
  }

  if (!allowed.empty()) {
    const std::string methods = fmt::format("{}", fmt::join(allowed, ", "));
    Response response = refusal_response({method_not_allowed, "this route takes " + methods});
    response.headers.emplace_back("Allow", methods);
    respond(response);
  } else if (method == "GET" && fallback_) {
    request.parameters["path"] = url->path();
    fallback_(request, respond);
  } else {
    throw Refused(codes::not_found, "there is no such route");
  }
}

}  // namespace tabuleiro::http
