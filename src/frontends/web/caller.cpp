#include "frontends/web/caller.hpp"

#include <boost/url/grammar/ci_string.hpp>

#include "base/text.hpp"

namespace tabuleiro::web {

std::optional<std::string_view> bearer_token(const http::Request& request) {
  constexpr std::string_view scheme = "Bearer";
  const std::string_view header = request.header("authorization");
  if (!boost::urls::grammar::ci_is_equal(header.substr(0, scheme.size()), scheme)) {
    return std::nullopt;
  }
  return trim(header.substr(scheme.size()));
}

std::string_view token_of(const http::Request& request) {
  return bearer_token(request).value_or(request.cookie_token);
}

}  // namespace tabuleiro::web
