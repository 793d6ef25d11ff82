#include "net/http/message.hpp"

#include <algorithm>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <boost/url/grammar/ci_string.hpp>

#include "base/text.hpp"
#include "runtime/telemetry/counts.hpp"

namespace tabuleiro::http {
namespace {

int status_of(Fault fault) {
  switch (fault) {
    case Fault::malformed:
      return 400;
    case Fault::unidentified:
      return 401;
    case Fault::forbidden:
      return 403;
    case Fault::missing:
      return 404;
    case Fault::unsupported:
      return 405;
    case Fault::conflict:
      return 409;
    case Fault::oversized:
      return 413;
    case Fault::illegal:
      return 422;
    case Fault::throttled:
      return 429;
    case Fault::unavailable:
      break;
  }
  return 503;
}

}  // namespace

void Request::add_header(std::string_view name, std::string_view value) {
  std::string lowered(name);
  std::ranges::transform(lowered, lowered.begin(), boost::urls::grammar::to_lower);
  const auto [field, is_new] = headers.try_emplace(std::move(lowered), value);
  if (!is_new) {
    field->second.append(field->first == "cookie" ? "; " : ", ").append(value);
  }
}

std::string_view Request::header(std::string_view lower_case_name) const {
  const auto found = headers.find(lower_case_name);
  return found == headers.end() ? std::string_view{} : found->second;
}

std::string_view Request::cookie(std::string_view name) const {
  const auto values = cookies_starting(std::string(name) + '=');
  return values.empty() ? std::string_view() : values.front();
}

std::vector<std::string_view> Request::cookies_starting(std::string_view prefix) const {
  std::vector<std::string_view> values;
  std::string_view rest = header("cookie");
  while (!rest.empty()) {
    const std::size_t end = std::min(rest.find(';'), rest.size());
    const std::string_view pair = trim(rest.substr(0, end));
    if (const std::size_t equals = pair.find('=');
        equals != pair.npos && pair.starts_with(prefix)) {
      values.push_back(pair.substr(equals + 1));
    }
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return values;
}

bool Request::is_secure() const {
  // In a chain of proxies, the first entry is the browser's.
  const std::string_view schemes = header("x-forwarded-proto");
  return boost::urls::grammar::ci_is_equal(trim(schemes.substr(0, schemes.find(','))),
                                           std::string_view("https"));
}

Response json_response(const boost::json::value& body) {
  return {200, "application/json", boost::json::serialize(body), {{"Cache-Control", "no-store"}}};
}

boost::json::value to_json(const Refusal& refusal) {
  telemetry::refusals_sent().add(refusal.code.name);
  boost::json::object error{{"code", refusal.code.name}, {"message", refusal.message}};
  if (refusal.retry_after > 0) {
    error["retry_after"] = refusal.retry_after;
  }
  return error;
}

Response refusal_response(const Refusal& refusal) {
  Response response = json_response(boost::json::object{{"error", to_json(refusal)}});
  response.status = status_of(refusal.code.fault);
  if (refusal.code.fault == Fault::unidentified) {
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  }
  if (refusal.retry_after > 0) {
    response.headers.emplace_back("Retry-After", std::to_string(refusal.retry_after));
  }
  return response;
}

}  // namespace tabuleiro::http
