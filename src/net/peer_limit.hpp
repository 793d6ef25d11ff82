#pragma once

#include "club/attempt_limit.hpp"
#include "net/host_port.hpp"

namespace tabuleiro {

struct PeerRate {
  Rate rate;
  /// Whether programs on this computer may go as fast as they like.
  bool spares_loopback = true;
};

/// Holds each address at the other end of plain TCP connections to a rate.
class PeerLimit {
public:
  explicit PeerLimit(const PeerRate& terms)
      : limit_(terms.rate), spares_loopback_(terms.spares_loopback) {}

  /// Counts one against the peer's IPv4 address or IPv6 network, or refuses.
  Result<> take(const HostPort& peer, Time now);

private:
  AttemptLimit limit_;
  bool spares_loopback_;
};

}  // namespace tabuleiro
