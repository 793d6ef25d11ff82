#pragma once

#include "net/host_port.hpp"

namespace tabuleiro::net {

/// Whether the `caller` end of an open TCP connection to `callee`, both IPv4 addresses of this
/// computer, belongs to the user who runs this program. False if Linux does not tell.
bool is_own_connection(const HostPort& caller, const HostPort& callee);

}  // namespace tabuleiro::net
