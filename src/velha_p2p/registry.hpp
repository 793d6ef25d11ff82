#pragma once

#include "net/timer.hpp"
#include "velha_p2p/directory.hpp"
#include "velha_p2p/limits.hpp"
#include "velha_p2p/rpc_link.hpp"

namespace tabuleiro::velha_p2p {

/// Serves a `Directory` to peers. It never dials, and sees no move.
class Registry {
public:
  Registry(EventLoop& loop, Acceptor acceptor, const RegistryLimits& limits = {});

  HostPort address() const { return acceptor_.local(); }
  const Listing& listing() const { return directory_.listing(); }

private:
  using Holder = Directory::Holder;

  struct Client {
    Client(EventLoop& loop, Connection connection, RpcLink::Events events)
        : link(std::move(connection), std::move(events)), lease(loop) {}

    RpcLink link;
    Timer lease;
  };

  void admit(Connection connection);
  bool has_room_for(const HostPort& newcomer) const;
  void extend_lease(Holder holder);
  void drop(Holder holder);
  Result<boost::json::value> perform(Holder holder, const Call& call);
  Result<boost::json::value> bind(Holder holder, Name name, const Call& call);
  boost::json::value standing_of(Holder holder) const;

  EventLoop& loop_;
  RegistryLimits limits_;
  PeerLimit calls_{limits_.calls};
  Directory directory_;
  Holder last_holder_ = 0;
  std::map<Holder, Client> clients_;
  Acceptor acceptor_;
};

}  // namespace tabuleiro::velha_p2p
