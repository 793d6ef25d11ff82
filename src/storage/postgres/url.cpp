#include "storage/postgres/url.hpp"

#include <map>
#include <memory>
#include <optional>

#include <libpq-fe.h>

namespace tabuleiro::storage {
namespace {

using UrlParts = std::map<std::string, std::string>;

/// By libpq's keywords. Its own message about a malformed URL is dropped, since it quotes the URL.
std::optional<UrlParts> parts_of_url(const std::string& text) {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
      PQconninfoParse(text.c_str(), nullptr), PQconninfoFree);
  if (!options) {
    return std::nullopt;
  }
  UrlParts parts;
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) {
      parts[option->keyword] = option->val;
    }
  }
  return parts;
}

/// After a bare @, / or ? in a password, libpq would take part of it for a user, host or database.
bool is_ambiguous(std::string_view after_scheme) {
  const std::size_t last_at = after_scheme.rfind('@');
  return last_at != std::string_view::npos && after_scheme.find_first_of("@/?") != last_at;
}

}  // namespace

Result<PostgresUrl> PostgresUrl::parse(const std::string& text) {
  const bool has_scheme = text.starts_with("postgres://") || text.starts_with("postgresql://");
  auto parts = has_scheme && !is_ambiguous(text.substr(text.find("//") + 2)) ? parts_of_url(text)
                                                                             : std::nullopt;
  // Without a host, a password stands where the port should.
  if (!parts || (*parts)["port"].find_first_not_of("0123456789,") != std::string::npos) {
    return refuse(codes::bad_request,
                  "--database must be a URL such as postgres://USER:PASSWORD@HOST:PORT/DATABASE, "
                  "with any @, /, ? or % inside its parts percent-encoded");
  }
  const auto part = [&](const char* before, const char* keyword, const char* after) {
    const std::string& value = (*parts)[keyword];
    return value.empty() ? "" : before + value + after;
  };
  return PostgresUrl(text, "postgres://" + part("", "user", "@") + part("", "host", "") +
                               part(":", "port", "") + part("/", "dbname", ""));
}

}  // namespace tabuleiro::storage
