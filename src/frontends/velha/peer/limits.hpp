#pragma once

#include <chrono>

#include "net/peer_limit.hpp"

namespace tabuleiro::velha_peer {

inline constexpr int default_registry_port = 9124;

struct RegistryLimits {
  /// A connection that makes no call for this long is dropped, and its game's names with it.
  std::chrono::milliseconds lease = std::chrono::seconds(30);
  std::size_t most_connections = 512;
  /// From any one IPv4 address or IPv6 network.
  std::size_t most_connections_per_host = 256;
  Rate calls{20'000, "calls from one address", std::chrono::seconds(10), codes::too_many_requests};
};

struct PeerLimits {
  /// For each of the opponent's moves.
  std::chrono::milliseconds move = std::chrono::minutes(5);
  /// For each step of pairing with another peer: the dial, and `comece`.
  std::chrono::milliseconds handshake = std::chrono::seconds(10);
  /// For the registry to take the connection, and to answer.
  std::chrono::milliseconds registry = std::chrono::seconds(30);
  std::chrono::milliseconds renew_interval = std::chrono::seconds(1);
};

}  // namespace tabuleiro::velha_peer
