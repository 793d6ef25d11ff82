#include "frontends/web/cookies.hpp"

#include <algorithm>
#include <chrono>

#include <boost/url/authority_view.hpp>
#include <boost/url/grammar/alnum_chars.hpp>
#include <fmt/format.h>

#include "runtime/secrets.hpp"

namespace tabuleiro::web {
namespace {

/// The longest that browsers allow.
constexpr std::chrono::seconds cookie_lifetime = std::chrono::days(400);
constexpr int device_secret_length = 24;

bool is_device_secret(std::string_view text) {
  return std::ssize(text) == device_secret_length &&
         std::ranges::all_of(text, boost::urls::grammar::alnum_chars);
}

/// As the browser sees it, so every node behind one proxy has the same.
int port_asked_for(const http::Request& request) {
  const auto host = boost::urls::parse_authority(request.header("host"));
  if (host && host->has_port()) {
    return host->port_number();
  }
  return request.is_secure() ? 443 : 80;
}

}  // namespace

Cookies::Cookies(const std::string& club_id, const http::Request& request)
    : device_name_("tabuleiro_device_" + club_id), is_secure_(request.is_secure()) {
  const std::string prefix = fmt::format("tabuleiro_{}_", club_id);
  token_name_ = prefix + std::to_string(port_asked_for(request));
  own_token_ = request.cookie(token_name_);
  if (const std::string_view device = request.cookie(device_name_); is_device_secret(device)) {
    device_ = device;
  }

  const auto consider = [this](std::string_view token) {
    if (!token.empty() && tokens_.size() < most_tokens && std::ranges::count(tokens_, token) == 0) {
      tokens_.emplace_back(token);
    }
  };
  consider(own_token_);
  std::ranges::for_each(request.cookies_starting(prefix), consider);
  consider(request.cookie("tabuleiro_token"));
}

void Cookies::set_token(http::Response& response, std::string_view token) const {
  put(response, token_name_, token);
}

void Cookies::clear_token(http::Response& response) const {
  put(response, token_name_, "");
}

std::string Cookies::device_or_new() const {
  return has_device() ? device_ : random_word(device_secret_length);
}

void Cookies::set_device(http::Response& response, std::string_view device) const {
  put(response, device_name_, device);
}

void Cookies::put(http::Response& response, std::string_view name, std::string_view value) const {
  response.headers.emplace_back(
      "Set-Cookie",
      fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, value,
                  value.empty() ? 0 : cookie_lifetime.count(), is_secure_ ? "; Secure" : ""));
}

}  // namespace tabuleiro::web
