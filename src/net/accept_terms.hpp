#pragma once

#include <chrono>
#include <optional>

#include "net/connection_quota.hpp"

namespace tabuleiro::net {

/// The terms on which a port takes connections. By default there are none.
struct AcceptTerms {
  /// It must last while the loop runs.
  ConnectionQuota* quota = nullptr;
  /// The bytes to send to a peer that the quota refuses, before closing.
  std::function<std::string(const Refusal&)> word_refusal;
  /// A connection fails once its peer has vanished, or has taken none of what it is sent, for this
  /// long.
  std::optional<std::chrono::seconds> patience;
};

}  // namespace tabuleiro::net
