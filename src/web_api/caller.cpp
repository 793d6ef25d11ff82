#include "web_api/caller.hpp"

#include <boost/url/grammar/ci_string.hpp>
#include <fmt/core.h>

#include "core/text.hpp"
#include "http/router.hpp"

namespace tabuleiro::web_api {
namespace {

constexpr std::string_view cookie_name = "tabuleiro_token";
/// The longest that browsers allow.
constexpr std::chrono::seconds cookie_lifetime = std::chrono::days(400);

/// Nothing for another scheme, such as the Basic login of a proxy in front of the server.
std::optional<std::string_view> bearer_token(const http::Request& request) {
  constexpr std::string_view scheme = "Bearer";
  const std::string_view header = request.header("authorization");
  if (!boost::urls::grammar::ci_is_equal(header.substr(0, scheme.size()), scheme)) {
    return std::nullopt;
  }
  return trim(header.substr(scheme.size()));
}

void put_cookie(http::Response& response, std::string_view token, std::chrono::seconds lifetime,
                bool secure) {
  response.headers.emplace_back(
      "Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_name,
                                token, lifetime.count(), secure ? "; Secure" : ""));
}

}  // namespace

std::string_view token_of(const http::Request& request) {
  return bearer_token(request).value_or(request.cookie(cookie_name));
}

http::Handler for_anyone(Accounts& accounts, CallerHandler handler) {
  return [&accounts, handler = std::move(handler)](const http::Request& request,
                                                   const http::Respond& respond) {
    const std::string_view token = token_of(request);
    if (token.empty() && !bearer_token(request)) {
      handler(request, User{}, respond);
      return;
    }
    accounts.identify(token, [handler, request, respond](const Result<User>& user) {
      if (!user) {
        respond(http::refusal_response(user.error()));
      } else if (user->id == nobody && bearer_token(request)) {
        respond(http::refusal_response({unauthorized, "this server does not know that token"}));
      } else {
        http::respond_on_failure(respond, [&] { handler(request, *user, respond); });
      }
    });
  };
}

http::Handler for_users(Accounts& accounts, CallerHandler handler) {
  return for_anyone(accounts, [handler = std::move(handler)](const http::Request& request,
                                                             const User& user,
                                                             const http::Respond& respond) {
    if (user.id == nobody) {
      throw http::Refused(
          unauthorized, "send \"Authorization: Bearer TOKEN\"; POST /api/v1/guests gives a token");
    }
    handler(request, user, respond);
  });
}

void set_token_cookie(http::Response& response, const std::string& token, bool secure) {
  put_cookie(response, token, cookie_lifetime, secure);
}

void clear_token_cookie(http::Response& response, bool secure) {
  put_cookie(response, "", std::chrono::seconds(0), secure);
}

}  // namespace tabuleiro::web_api
