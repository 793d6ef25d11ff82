#include "http/router.hpp"

#include <optional>

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace tabuleiro::http {
namespace {

std::vector<std::string> segments_of(const boost::urls::url_view& url) {
  return {url.segments().begin(), url.segments().end()};
}

/// The values of the pattern's `:name` segments, if the path fits it.
std::optional<TextMap> match(const std::vector<std::string>& pattern,
                             const std::vector<std::string>& path) {
  if (pattern.size() != path.size()) {
    return std::nullopt;
  }
  TextMap parameters;
  for (std::size_t index = 0; index < path.size(); ++index) {
    if (pattern[index].starts_with(':')) {
      parameters[pattern[index].substr(1)] = path[index];
    } else if (pattern[index] != path[index]) {
      return std::nullopt;
    }
  }
  return parameters;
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

void Router::add(std::string method, std::string_view pattern, Handler handler) {
  const auto segments = segments_of(boost::urls::parse_origin_form(pattern).value());
  routes_.push_back({std::move(method), segments, std::move(handler)});
}

std::vector<std::string> Router::routes() const {
  std::vector<std::string> described;
  described.reserve(routes_.size());
  for (const Route& each : routes_) {
    described.push_back(fmt::format("{} /{}", each.method, fmt::join(each.segments, "/")));
  }
  return described;
}

std::size_t Router::large_body_limit(std::string_view target) const {
  const auto found = large_bodies_.find(target.substr(0, target.find('?')));
  return found == large_bodies_.end() ? 0 : found->second;
}

void Router::dispatch(Request request, const Respond& respond) const {
  request.address = perimeter_.address_of(request);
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
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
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
