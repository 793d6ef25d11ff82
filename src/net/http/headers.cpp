#include "net/http/headers.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>
#include <fmt/chrono.h>
#include <fmt/format.h>

namespace tabuleiro::http {

std::string date_text(std::time_t time) {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(time));
}

const std::string& current_date() {
  thread_local std::time_t formatted = -1;
  thread_local std::string text;
  if (const std::time_t now = std::time(nullptr); now != formatted) {
    formatted = now;
    text = date_text(now);
  }
  return text;
}

std::optional<AbsoluteTarget> parse_absolute_target(std::string_view target) {
  using boost::urls::scheme;
  const auto url = boost::urls::parse_absolute_uri(target);
  if (!url || (url->scheme_id() != scheme::http && url->scheme_id() != scheme::https) ||
      url->encoded_host().empty() || url->has_userinfo()) {
    return std::nullopt;
  }
  // Boost.URL 1.81 reads "http://a:80.b/" as port 80 and the path ".b/".
  if (!url->encoded_path().empty() && !url->is_path_absolute()) {
    return std::nullopt;
  }
  const std::string_view authority = url->encoded_authority();
  const std::string rest(target.substr(target.find("//") + 2 + authority.size()));
  return AbsoluteTarget{std::string(authority), rest.starts_with('/') ? rest : '/' + rest};
}

}  // namespace tabuleiro::http
