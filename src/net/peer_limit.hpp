#pragma once

#include <utility>

#include "net/address_set.hpp"
#include "net/host_port.hpp"
#include "runtime/attempt_limit.hpp"

namespace tabuleiro::net {

/// Holds each address at the other end of plain TCP connections to a rate.
class PeerLimit {
public:
  explicit PeerLimit(const Rate& rate, AddressSet exempt = {})
      : limit_(rate), exempt_(std::move(exempt)) {}

  /// Counts one against the peer's IPv4 address or IPv6 network, or refuses.
  Result<> take(const HostPort& peer, Time now) {
    const std::string address = counted_address(peer.host, exempt_);
    return address.empty() ? Result<>() : limit_.take(address, now);
  }

private:
  AttemptLimit limit_;
  AddressSet exempt_;
};

}  // namespace tabuleiro::net
