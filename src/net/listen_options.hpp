#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "net/connection_quota.hpp"

namespace tabuleiro::net {

/// Where to listen, and the command-line option by which a user would choose another port.
struct ListenAddress {
  std::string host = "127.0.0.1";
  /// 0 takes any free port.
  int port = 0;
  std::string port_option = "--port";
};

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
