#include "web_api/caller.hpp"

#include <boost/url/grammar/ci_string.hpp>
#include <fmt/core.h>

#include "core/text.hpp"

namespace tabuleiro::web_api {
namespace {

constexpr std::string_view cookie_name = "tabuleiro_token";
/// The longest that browsers allow.
constexpr std::chrono::seconds cookie_lifetime = std::chrono::days(400);

void put_cookie(http::Response& response, std::string_view token, std::chrono::seconds lifetime,
                bool secure) {
  response.headers.emplace_back(
      "Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_name,
                                token, lifetime.count(), secure ? "; Secure" : ""));
}

}  // namespace

std::optional<std::string_view> bearer_token(const http::Request& request) {
  constexpr std::string_view scheme = "Bearer";
  const std::string_view header = request.header("authorization");
  if (!boost::urls::grammar::ci_is_equal(header.substr(0, scheme.size()), scheme)) {
    return std::nullopt;
  }
  return trim(header.substr(scheme.size()));
}

std::string_view token_of(const http::Request& request) {
  return bearer_token(request).value_or(request.cookie(cookie_name));
}

void set_token_cookie(http::Response& response, const std::string& token, bool secure) {
  put_cookie(response, token, cookie_lifetime, secure);
}

void clear_token_cookie(http::Response& response, bool secure) {
  put_cookie(response, "", std::chrono::seconds(0), secure);
}

}  // namespace tabuleiro::web_api
