#include "net/peer_limit.hpp"

namespace tabuleiro::net {

Result<> PeerLimit::take(const HostPort& peer, Time now) {
  const std::string address = counted_address(peer.host, exempt_);
  return address.empty() ? Result<>() : limit_.take(address, now);
}

}  // namespace tabuleiro::net
