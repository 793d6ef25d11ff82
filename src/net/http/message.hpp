#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <boost/json/fwd.hpp>

#include "base/result.hpp"

// HTTP as routes see it, free of Beast so that they compile quickly and test without sockets.

namespace tabuleiro::http {

using TextMap = std::map<std::string, std::string, std::less<>>;

struct Request {
  std::string method;
  /// The path and query, still percent-encoded.
  std::string target;
  /// Names are in lower case.
  TextMap headers;
  std::string body;
  /// The address of the other end of the connection.
  std::string peer;
  bool is_websocket = false;
  int peer_port = 0;

  /// Filled by the router: the path's `:name` segments and the query, decoded.
  TextMap parameters;
  TextMap query;
  /// Filled by the router: the caller's address as limits count it, seen through trusted proxies.
  /// Empty only for a caller whom the operator has exempted, to whom no rate applies.
  std::string address;
  /// Filled by a site that keeps sessions: the token among the cookies that it knows, if any.
  std::string cookie_token;

  /// Lowers the name's case, and joins the value to any earlier one of that name.
  void add_header(std::string_view name, std::string_view value);
  /// Empty when absent.
  std::string_view header(std::string_view lower_case_name) const;
  std::string_view cookie(std::string_view name) const;
  /// The values of the cookies whose names begin with `prefix`, in the order sent.
  std::vector<std::string_view> cookies_starting(std::string_view prefix) const;
  /// Whether the browser reached us, through a proxy, over TLS. Any caller is believed: the claim
  /// only makes its own cookies, links and Origin check stricter, and a proxy that the operator
  /// forgot to name must still get Secure cookies.
  bool is_secure() const;
};

/// The server's end of a WebSocket.
class Channel {
public:
  virtual ~Channel() = default;

  /// Drops the connection if the other end has fallen too far behind.
  virtual void send(std::string text) = 0;
  /// Closes once all that was sent has left.
  virtual void close() = 0;

  /// If the feed sets this, it is given each message from the other end until the socket closes.
  std::function<void(std::string_view)> on_message;
};

/// Starts feeding a new WebSocket. What it returns is destroyed when the socket closes, and the
/// channel is valid until then. The feed itself is not kept.
using Feed = std::function<std::shared_ptr<void>(Channel&)>;

struct Response {
  int status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
  /// When set, the connection becomes a WebSocket instead.
  Feed feed;
};

/// Called exactly once, on the loop.
using Respond = std::function<void(Response)>;
using Handler = std::function<void(const Request&, const Respond&)>;

Response json_response(const boost::json::value& body);

/// `{"code": ..., "message": ...}`, with `"retry_after"` for a rate. Counts the refusal as sent.
boost::json::value to_json(const Refusal& refusal);
Response refusal_response(const Refusal& refusal);

}  // namespace tabuleiro::http
