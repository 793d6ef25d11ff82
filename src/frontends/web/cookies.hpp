#pragma once

#include <string>
#include <vector>

#include "net/http/message.hpp"

namespace tabuleiro::web {

/// A club's cookies in the browser that sent one request, out of reach of scripts and other sites.
///
/// A browser shares cookies among all the ports of a host. So the session's is named after the
/// club, and after the port too, since a backup has its original's id. No other is ever written.
class Cookies {
public:
  /// Tokens looked up for one request.
  static constexpr std::size_t most_tokens = 8;

  Cookies(const std::string& club_id, const http::Request& request);

  /// What may be the browser's token, likeliest first: the session's cookie, those of this club on
  /// other ports, and `tabuleiro_token`, which may be any club's.
  const std::vector<std::string>& tokens() const { return tokens_; }
  /// Whether the session's own cookie holds `token`.
  bool holds(std::string_view token) const { return token == own_token_; }

  void set_token(http::Response& response, std::string_view token) const;
  void clear_token(http::Response& response) const;

  bool has_device() const { return !device_.empty(); }
  /// The secret that the device keeps through every session, or a new one if it has none.
  std::string device_or_new() const;
  void set_device(http::Response& response, std::string_view device) const;

private:
  void put(http::Response& response, std::string_view name, std::string_view value) const;

  std::string token_name_;
  std::string device_name_;
  bool is_secure_;
  std::string own_token_;
  std::string device_;
  std::vector<std::string> tokens_;
};

}  // namespace tabuleiro::web
