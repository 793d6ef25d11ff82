#pragma once

#include "net/host_port.hpp"

namespace tabuleiro::velha_peer {

/// `address` must be numeric, as those of a connection are.
inline bool is_loopback(const net::HostPort& address) {
  return address.host.starts_with("127.") || address.host == "::1";
}

}  // namespace tabuleiro::velha_peer
