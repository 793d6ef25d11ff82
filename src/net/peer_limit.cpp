#include "net/peer_limit.hpp"

#include "net/ip_address.hpp"

namespace tabuleiro {

Result<> PeerLimit::take(const HostPort& peer, Time now) {
  const std::optional<IpAddress> address = IpAddress::parse(peer.host);
  if (address && address->is_loopback() && spares_loopback_) {
    return {};
  }
  return limit_.take(address ? address->subscriber() : peer.host, now);
}

}  // namespace tabuleiro
