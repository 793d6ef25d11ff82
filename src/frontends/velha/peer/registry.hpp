#pragma once

#include "frontends/velha/peer/directory.hpp"
#include "frontends/velha/peer/limits.hpp"
#include "frontends/velha/peer/rpc_link.hpp"
#include "net/timer.hpp"

namespace tabuleiro::velha_peer {

/// Serves a `Directory` to peers. It never dials, and sees no move.
class Registry {
public:
  Registry(net::EventLoop& loop, net::Acceptor acceptor, const RegistryLimits& limits = {});

  net::HostPort address() const { return acceptor_.local(); }
  const Listing& listing() const { return directory_.listing(); }

private:
  using Holder = Directory::Holder;

  struct Client {
    Client(net::EventLoop& loop, net::Connection connection, RpcLink::Events events)
        : link(std::move(connection), std::move(events)), lease(loop) {}

    RpcLink link;
    net::Timer lease;
  };

  void admit(net::Connection connection);
  bool has_room_for(const net::HostPort& newcomer) const;
  void extend_lease(Holder holder);
  void drop(Holder holder);
  Result<boost::json::value> perform(Holder holder, const Call& call);
  Result<boost::json::value> bind(Holder holder, Name name, const Call& call);
  boost::json::value status_of(Holder holder) const;

  net::EventLoop& loop_;
  RegistryLimits limits_;
  net::PeerLimit calls_{limits_.calls};
  Directory directory_;
  Holder last_holder_ = 0;
  std::map<Holder, Client> clients_;
  net::Acceptor acceptor_;
};

}  // namespace tabuleiro::velha_peer
