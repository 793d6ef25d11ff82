#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tabuleiro::net {

/// One end of a TCP connection.
struct HostPort {
  /// A name, or an IPv4 or IPv6 address without brackets.
  std::string host;
  int port = 0;

  bool operator==(const HostPort&) const = default;
};

/// Reads `example.org:9123`, `192.0.2.1:9123` or `[::1]:9123`. An accepted host is safe to print.
Result<HostPort> parse_host_port(std::string_view text);

/// The form that `parse_host_port` reads.
std::string to_string(const HostPort& address);

/// Whether listening at this numeric address means listening at all of the computer's.
inline bool is_everywhere(const HostPort& address) {
  return address.host == "0.0.0.0" || address.host == "::";
}

/// `address` must be numeric, as those of a connection are.
inline bool is_loopback(const HostPort& address) {
  return address.host.starts_with("127.") || address.host == "::1";
}

}  // namespace tabuleiro::net
