#pragma once

#include <memory>
#include <unordered_map>

#include "net/http/message.hpp"
#include "runtime/attempt_limit.hpp"
#include "runtime/loop.hpp"

namespace tabuleiro::web {

/// Limits all the traffic of each caller of one kind: how fast their requests and WebSocket
/// messages come, and how many requests and WebSockets they have open. Must be in a `shared_ptr`.
class TrafficMeter : public std::enable_shared_from_this<TrafficMeter> {
public:
  /// `whose` ends a refusal's sentence, as "from one address" does.
  TrafficMeter(const Loop& loop, int most_in_a_window, int most_open, std::string_view whose);

  /// Counts a request, or throws `http::Refused`. Returns what to answer the request through.
  http::Respond admit(const std::string& caller, http::Respond respond);

private:
  class OpenSocket;

  http::Feed metered(const std::string& caller, http::Feed feed);
  void release(const std::string& caller);

  const Loop& loop_;
  AttemptLimit rate_;
  int most_open_;
  std::string whose_;
  /// Only those with something open.
  std::unordered_map<std::string, int> open_;
};

}  // namespace tabuleiro::web
