#pragma once

#include "net/host_port.hpp"

namespace tabuleiro::velha_p2p {

/// `address` must be numeric, as those of a connection are.
inline bool is_loopback(const HostPort& address) {
  return address.host.starts_with("127.") || address.host == "::1";
}

}  // namespace tabuleiro::velha_p2p
