#pragma once

#include <boost/json/value.hpp>

#include "loopback.hpp"

namespace tabuleiro::bench {

/// One kept-alive connection to a JSON API. Any status but 200 throws.
class HttpClient {
public:
  explicit HttpClient(int port) : port_(port), connection_(port) {}

  int port() const { return port_; }

  /// Returns the body unparsed.
  std::string get(std::string_view path, std::string_view token = {});
  boost::json::value post(std::string_view path, std::string_view body,
                          std::string_view token = {});

private:
  std::string read_body(std::string_view path);

  int port_;
  LoopbackConnection connection_;
};

/// A request's first line and its common headers, with `token` as the bearer if there is one.
std::string request_head(std::string_view method, std::string_view path, std::string_view token);

/// The string at a JSON pointer such as "/room/roomId".
std::string text_at(const boost::json::value& reply, std::string_view pointer);

}  // namespace tabuleiro::bench
