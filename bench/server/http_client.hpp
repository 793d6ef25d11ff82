#pragma once

#include <boost/json/value.hpp>

#include "loopback.hpp"

namespace tabuleiro::bench {

/// One kept-alive connection to a JSON API. Any status but 200 throws.
class HttpClient {
public:
  /// For `source`, see `LoopbackConnection`.
  explicit HttpClient(int port, int source = 0)
      : port_(port), source_(source), connection_(port, source) {}

  int port() const { return port_; }
  int source() const { return source_; }
  int descriptor() const { return connection_.descriptor(); }

  /// Returns the body unparsed.
  std::string get(std::string_view path, std::string_view token = {});
  boost::json::value post(std::string_view path, std::string_view body,
                          std::string_view token = {});
  /// The two halves of `post`. `what` names the request if it is refused.
  void send_post(std::string_view path, std::string_view body, std::string_view token) const;
  std::string read_body(std::string_view what);

private:
  int port_;
  int source_;
  LoopbackConnection connection_;
};

/// A request's first line and its common headers, with `token` as the bearer if there is one.
std::string request_head(std::string_view method, std::string_view path, std::string_view token);

/// The string at a JSON pointer such as "/room/roomId".
std::string text_at(const boost::json::value& reply, std::string_view pointer);

}  // namespace tabuleiro::bench
