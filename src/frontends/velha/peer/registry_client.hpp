#pragma once

#include "frontends/velha/peer/directory.hpp"
#include "frontends/velha/peer/limits.hpp"
#include "frontends/velha/peer/rpc_link.hpp"
#include "net/timer.hpp"

namespace tabuleiro::velha_peer {

/// What the registry says of a connection each time that its lease is renewed.
enum class PairingStatus { nameless, waiting, paired };

/// A peer's connection to the registry, which keeps its lease alive. Destroying it frees its names.
class RegistryClient {
public:
  struct Events {
    std::function<void(PairingStatus)> on_status;
    /// The registry closed, went silent or talked nonsense. Nothing is called after this.
    std::function<void(const std::string& cause)> on_lost;
  };

  RegistryClient(net::EventLoop& loop, net::Connection connection, const PeerLimits& limits,
                 Events events);

  void list(std::function<void(const Listing&)> reply);
  void lookup(Name name, std::function<void(const std::optional<net::HostPort>&)> reply);
  void bind(Name name, int port, int version, std::function<void(bool)> reply);
  /// Harmless if the name is not, or no longer, this peer's.
  void unbind(Name name);

  /// The calls made so far get no reply.
  void forget_calls() { ++epoch_; }

  /// The address by which this computer reaches the registry.
  const net::HostPort& local() const { return link_.local(); }

private:
  template <class Value>
  void ask(std::string_view method, const boost::json::object& params,
           Value (*read)(const boost::json::value&), std::function<void(const Value&)> reply);
  void renew();
  void lose(const std::string& cause);

  PeerLimits limits_;
  Events events_;
  RpcLink link_;
  /// Waits in turn for the next renewal and for its answer.
  net::Timer renewal_;
  std::uint64_t epoch_ = 0;
};

}  // namespace tabuleiro::velha_peer
