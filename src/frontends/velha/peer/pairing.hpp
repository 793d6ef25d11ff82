#pragma once

#include "frontends/velha/peer/waiting_room.hpp"

namespace tabuleiro::velha_peer {

/// Finds an opponent: joins a waiting X as its O, or else waits as an X. Whenever a step fails it
/// gives up its name and scans again.
class Pairing {
public:
  /// After this many failures of `comece` the cause is taken to be on this side.
  static constexpr int most_failed_starts = 8;

  struct Events {
    /// May come again, with another name.
    std::function<void(Name)> on_waiting;
    /// Either of these two ends the pairing, and must destroy it.
    std::function<void(Name, std::unique_ptr<RpcLink>)> on_paired;
    std::function<void(const Refusal&)> on_failure;
  };

  Pairing(net::EventLoop& loop, RegistryClient& registry, const PeerLimits& limits, Events events);
  ~Pairing() { registry_.forget_calls(); }

  void on_status(PairingStatus status);

private:
  void scan();
  void choose_game(const Listing& listing);
  void open_game(Name name, int version);
  void approach(Name name, const net::HostPort& address, int version);
  void claim_seat(Name name, const net::HostPort& address, net::Connection connection, int version);
  void start_game(const net::HostPort& address);
  void give_up_on(const net::HostPort& address, const std::string& cause);
  void finish(std::unique_ptr<RpcLink> opponent);

  net::EventLoop& loop_;
  RegistryClient& registry_;
  PeerLimits limits_;
  Events events_;
  /// The name that is bound, or was asked for.
  std::optional<Name> name_;
  /// Waiting peers that cannot be played from here, by address, with the reason.
  std::map<std::string, std::string> passed_over_;
  int attempted_starts_ = 0;
  net::Dialler dialler_;
  net::Timer handshake_;
  bool expects_comece_ = false;
  /// As O: the link to X, until `comece` is answered.
  std::unique_ptr<RpcLink> candidate_;
  /// As X: open before the name is bound, so that a prompt caller queues instead of failing.
  std::optional<net::Acceptor> acceptor_;
  std::optional<WaitingRoom> room_;
};

}  // namespace tabuleiro::velha_peer
