#pragma once

#include "frontends/velha/peer/registry_client.hpp"

namespace tabuleiro::velha_peer {

inline constexpr Code not_your_opponent{"not_your_opponent", Fault::forbidden};

/// Where an X waits. Anyone may call, but only `comece` from the address bound to its O counts.
class WaitingRoom {
public:
  /// Beyond this many callers, the one that has been idle longest is dropped.
  static constexpr std::size_t most_callers = 64;

  /// Gets the opponent's link once `comece` is answered, and must destroy the room.
  using OnOpponent = std::function<void(std::unique_ptr<RpcLink>)>;

  /// Whoever destroys the room must also have `registry` forget its calls.
  WaitingRoom(net::Acceptor acceptor, Name name, RegistryClient& registry, OnOpponent on_opponent);

private:
  struct Caller {
    std::unique_ptr<RpcLink> link;
    /// It then stays until the registry answers, which bounds the lookups in flight.
    bool is_being_checked = false;
  };

  void admit(net::Connection connection);
  void on_call(std::uint64_t id, const Call& call);
  void judge(std::uint64_t id, const Call& comece, const std::optional<net::HostPort>& opponent);

  net::Acceptor acceptor_;
  Name name_;
  RegistryClient& registry_;
  OnOpponent on_opponent_;
  std::uint64_t last_id_ = 0;
  std::map<std::uint64_t, Caller> callers_;
};

}  // namespace tabuleiro::velha_peer
